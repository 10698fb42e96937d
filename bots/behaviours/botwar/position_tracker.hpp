#pragma once

#include "protocol/botwar.hpp"

namespace bots::behaviours::botwar {

using protocol::botwar::Offset;

/// Where one bot is, from where the master started.
struct TrackedPosition {
    Offset at;
    Offset last_move; ///< Asked for, and not yet known to have worked.
    bool known = false;
};

/// Botwar tells no bot its position, nor the size of the board. The master counts its moves, and a mini-bot goes by
/// its offset to the master. When that offset jumps, the bot has gone half way round, and the jump is the size.
class PositionTracker {
public:
    void update(TrackedPosition& track, const protocol::botwar::React& react);
    /// The short way round, once the size is known.
    Offset between(Offset from, Offset to) const;

private:
    Offset master_;
    std::int64_t master_time_ = -1;
    Offset size_; ///< 0 for not yet known.
};

} // namespace bots::behaviours::botwar
