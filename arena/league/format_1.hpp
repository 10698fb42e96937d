#pragma once

#include "arena/frozen/frozen_files.hpp"
#include "arena/league/league_folder.hpp"

/// What a league of format 1 did not record, worked out from what it did.
namespace arena {

/// Lists the copy of its game, if it has one and that has not been done. The list keeps the hash of its results.
void list_game_of_format_1(const LeagueFolder& league);
/// The fingerprint that it gave a folder. The copy cannot tell what the folder held before its build.
std::string fingerprint_of_format_1(const std::filesystem::path& folder, const std::string& parameters);
/// The hashes of a copy's files, by their paths from `base`. Its bot played in the copy, so if the `original` of that
/// folder is given, files that it lacks are taken for the bot's output.
std::map<std::string, std::string> original_of_format_1(const FrozenFiles& frozen, const std::filesystem::path& base,
                                                        const std::filesystem::path& original);

} // namespace arena
