#pragma once

#include "arena/check/finding.hpp"

namespace arena::check {

/// All that was learnt about one bot.
struct Diagnosis {
    std::vector<Finding> findings;
    int scenes_played = 0; ///< Fewer than there are, if a fault would have hidden all others.
    std::int64_t answers = 0;
    Duration slowest{}; ///< Of the turns after the first.
    std::vector<std::string> refusals;

    bool passed() const;
};

/// Plays the scenes. Throws Interrupted once a signal has asked the arena to stop.
Diagnosis diagnose(const Candidate& candidate);

} // namespace arena::check
