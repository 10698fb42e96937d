// A league is a folder that lasts. `LeagueFolder` opens one, `Admission` adds bots to it, and `League` is the source of
// its matches, which the batch's workers play. All that it holds is written whole or by appending, so any number of
// processes can share it and any of them can be killed.
//
//     league.toml            the game and the flags of its matches
//     game/, inputs/         copies of a game file's folder, and of the files that flags name
//     game.json              the list of game/
//     bots/NUMBER-NAME/      entry.json, the frozen copy in files/, and its list in files.json
//     bots/NUMBER-NAME.retired
//     results/RUN.jsonl
//     replays/RUN/
//     cache/                 see `ResultsCache`

#pragma once

#include "arena/files/file_list.hpp"
#include "arena/frozen/entries.hpp"
#include "arena/match/match_sizes.hpp"
#include "worlds/rules.hpp"

#include <string>
#include <vector>

namespace arena {

struct LeagueSettings {
    /// It goes up when an earlier release could not use the folder.
    static constexpr int newest_format = 2;

    int format = newest_format;
    std::string game; ///< A name, or the path of a game file within the league.
    MatchSizes players = 2;
    std::vector<std::string> flags; ///< Of `arena play`, each as one word.
    std::int64_t replay_mb = 200;
};

/// Throws BadInput.
LeagueSettings parse_league_file(std::string_view text, const std::string& path);
std::string league_file_text(const LeagueSettings& settings);

/// An open league. The paths in its files and results start at its folder.
class LeagueFolder {
public:
    /// Throws BadInput.
    explicit LeagueFolder(const std::string& path);
    /// One whose file is still to be written.
    LeagueFolder(std::string path, LeagueSettings settings) : path_(std::move(path)), settings_(std::move(settings)) {}

    /// As the user gave it.
    const std::string& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& within) const { return path_ / within; }
    const LeagueSettings& settings() const { return settings_; }
    /// A GAME argument for a name or path in its files.
    std::string game_argument(std::string_view game) const;
    worlds::FindRules find_rules() const;
    /// In the order of their names.
    std::vector<std::string> results_files() const;

private:
    std::string path_;
    LeagueSettings settings_;
};

} // namespace arena
