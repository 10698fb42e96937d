#pragma once

#include "arena/batch/identity.hpp"
#include "arena/runner/runner.hpp"

#include <stop_token>

namespace arena {

/// Which matches keep their files.
enum class Keep : std::uint8_t { all, faults, losses };

/// Plays the matches of a batch with child processes, on any number of threads at once.
class FixturePlayer {
public:
    /// A folder that is not named is not written.
    struct Files {
        std::string log_folder;
        std::string replay_folder;
        Keep keep = Keep::all;
    };

    FixturePlayer(const Runner& runner, const BatchIdentity& identity, std::int64_t games, Files files);

    /// The match's line in the results file.
    json::object operator()(const ScheduledMatch& fixture, const std::stop_token& stop) const;

private:
    const Runner* runner_;
    const BatchIdentity* identity_;
    json::object batch_;
    Files files_;
};

} // namespace arena
