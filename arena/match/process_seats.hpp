#pragma once

#include "arena/match/limits.hpp"
#include "arena/match/match.hpp"

#include <functional>

namespace arena {

/// Answers from one child process a seat.
class ProcessSeats final : public Answerer {
public:
    /// The seats that are still awaited, and for how long they have been.
    using WaitListener = std::function<void(std::span<const SeatId> seats, Duration waited)>;

    void answer(Exchange& exchange) override;
    /// Called every 50 ms while an exchange drags on. It may throw, to give the match up.
    void on_wait(WaitListener listener);
    /// Before a pause: takes in what the bots have written to standard error, and sees off those that are leaving.
    void settle();
    /// The last few kilobytes, raw.
    std::string_view stderr_tail(SeatId seat) const;
};

} // namespace arena
