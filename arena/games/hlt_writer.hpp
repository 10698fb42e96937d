#pragma once

#include "arena/match/match.hpp"

namespace arena {

/// Watches a match from its opening, and describes it in the replay format of the Halite contest.
class HltWriter : public Spectator {
public:
    /// The JSON of what was played so far. Call it once, last. Throws BadInput if not even the opening was played.
    virtual std::string finish() = 0;
};

} // namespace arena
