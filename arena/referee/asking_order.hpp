#pragma once

#include <cstdint>
#include <vector>

namespace arena {

/// Tells who has lost from whom a referee asks, for a referee that says so only at the end of a match.
class AskingOrder {
public:
    explicit AskingOrder(int players) : players_(players), longest_wait_(players - 1) {}

    void note_request(int player);
    /// Those that are still asked share first place. Of the others, one that was asked more often is ahead.
    std::vector<int> ranks() const;

private:
    struct Player {
        std::int64_t requests = 0;
        std::int64_t wait = 0; ///< The requests to others since its last one.
    };

    std::vector<Player> players_;
    /// After which a player was still asked. It is learnt, since not every game goes round in a fixed order.
    std::int64_t longest_wait_;
};

} // namespace arena
