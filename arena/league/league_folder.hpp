// A league is a folder that lasts. `LeagueFolder` opens one, `Admission` adds bots to it, and `League` is the source of
// its matches, which the batch's workers play. All that it holds is written whole or by appending, so any number of
// processes can share it and any of them can be killed.
//
//     league.toml            the game and the flags of its matches
//     game/, inputs/         copies of a game file's folder, and of the files that flags name
//     bots/NUMBER-NAME/      entry.json, and the frozen copy in files/
//     bots/NUMBER-NAME.retired
//     results/RUN.jsonl
//     replays/RUN/

#pragma once

#include "support/working_folder.hpp"

#include <string>
#include <vector>

namespace arena {

constexpr const char* league_file = "league.toml";

struct LeagueSettings {
    /// It goes up when an earlier release could not use the folder.
    static constexpr int format = 1;

    std::string game; ///< A name, or the path of a game file within the league.
    int players = 2;
    std::vector<std::string> flags; ///< Of `arena play`, each as one word.
    std::int64_t replay_mb = 200;
};

/// Throws BadInput.
LeagueSettings parse_league_file(std::string_view text, const std::string& path);
std::string league_file_text(const LeagueSettings& settings);

/// An open league. It is the current folder for as long as this lives, so that no path in a result is absolute.
class LeagueFolder {
public:
    /// Throws BadInput.
    explicit LeagueFolder(std::string path);

    /// As the user gave it.
    const std::string& path() const { return path_; }
    /// Where the user's paths start.
    const std::filesystem::path& callers_folder() const { return callers_folder_; }
    const LeagueSettings& settings() const { return settings_; }
    /// In the order of their names.
    std::vector<std::string> results_files() const;

private:
    std::string path_;
    std::filesystem::path callers_folder_ = std::filesystem::current_path();
    LeagueSettings settings_;
    support::WorkingFolder inside_;
};

/// The names in a folder, sorted, without those that begin with a dot. None if there is no such folder.
std::vector<std::string> names_in_folder(const std::filesystem::path& folder);

} // namespace arena
