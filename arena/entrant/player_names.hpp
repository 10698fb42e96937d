#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace arena {

/// What a BOT argument is called if no other has that name.
struct BotName {
    std::string name;
    std::string folder;         ///< Goes in front if that tells equal names apart.
    std::filesystem::path path; ///< Of the file or folder that gave the name, as it was written.
};
BotName name_of_bot(const std::string& argument);

/// A BOT argument of the form LEAGUE:NAME.
struct LeagueBot {
    std::filesystem::path league;
    std::string name;
};
std::optional<LeagueBot> league_bot_in(const std::string& argument);

/// A distinct name for each BOT argument. The first take the `given` ones. Throws BadInput.
std::vector<std::string> name_players(const std::vector<std::string>& bots, const std::vector<std::string>& given);

} // namespace arena
