#pragma once

#include "arena/match/exchange.hpp"

namespace arena {

/// Works out from the exchanges of a match what one seat's pipe was given, and when.
class Feed {
public:
    explicit Feed(SeatId seat) : seat_(seat) {}

    /// For every exchange, in order.
    std::string sent_in(const Exchange& exchange);

private:
    SeatId seat_;
    bool behind_ = false; ///< It owes answers, so its notices wait.
    std::string held_notices_;
};

} // namespace arena
