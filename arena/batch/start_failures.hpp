#pragma once

#include "arena/batch/match_source.hpp"

namespace arena {

/// Stops waiting for a bot that hangs at its start, which would cost the whole start-up timeout in every match.
class StartFailures {
public:
    void note(const Result& result);
    /// Puts a forfeit in the place of each entrant that is not waited for this time.
    void apply(std::vector<Entrant>& entrants);

private:
    struct Record {
        int failures_running = 0;
        std::uint64_t matches_since = 0;
    };

    std::map<std::string, Record> by_name_;
};

} // namespace arena
