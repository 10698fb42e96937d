#pragma once

#include "arena/league/league_folder.hpp"
#include "arena/results/results_file.hpp"
#include "worlds/seed.hpp"

namespace arena {

/// The results file of one run of a league, under a name that no other run has.
class RunFile {
public:
    /// With a seed of the league's, the names, and so the matches, are the same each time that the league is made.
    RunFile(const LeagueFolder& league, std::optional<worlds::Seed> league_seed);
    RunFile(const RunFile&) = delete;
    RunFile& operator=(const RunFile&) = delete;
    /// Removes it if it is empty.
    ~RunFile();

    ResultsFile& file() { return file_; }
    std::string name() const;
    /// All the run's chance comes from it. It is written nowhere, and the name tells it only if the league's is narrow.
    worlds::Seed seed() const { return seed_; }
    const std::filesystem::path& replay_folder() const { return replay_folder_; }

private:
    ResultsFile file_;
    std::filesystem::path replay_folder_;
    worlds::Seed seed_;
};

} // namespace arena
