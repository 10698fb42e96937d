#pragma once

#include "worlds/world.hpp"

#include <chrono>
#include <optional>

namespace arena {

using worlds::Attendance;
using worlds::Phase;
using worlds::PlayerId;
using worlds::SeatId;
using worlds::Status;
using worlds::Turn;

using Duration = std::chrono::nanoseconds;

/// How one seat's part of an exchange went.
struct Delivery {
    bool present = true;  ///< It was neither dropped nor ended before this exchange.
    bool leaving = false; ///< The world dismissed it: these are its last notices.
    bool asked = false;   ///< Its requests were sent.
    Duration elapsed{};   ///< From then until its last answer, or until it was late.
    std::string log;      ///< What it has written to standard error since the last exchange, if that is kept.
};

/// One opening, turn or closing. The vectors but `faults` have an entry per seat.
struct Exchange {
    Phase phase = Phase::opening;
    Turn turn = 0; ///< Counts from 1. The opening has 0, and the closing the number of the last turn.
    std::vector<worlds::Offer> offers;
    std::vector<Delivery> deliveries;
    std::vector<worlds::Reply> replies;
    /// Found by the answerer. Only a reply of `gone` drops the seat. One with `Status::ok` is a note for `detail`.
    std::vector<worlds::Departure> faults;
    std::string referee_message; ///< Where there is a referee: its line in return for the replies.
    bool timed = true; ///< If not, each `elapsed` is only its player's mean, as in a replay with no times by turn.
};

/// Where answers come from: pipes, a recording, a test.
class Answerer {
public:
    virtual ~Answerer() = default;
    /// Fills in the replies and deliveries of the seats that are present, and any faults.
    virtual void answer(Exchange& exchange) = 0;
};

} // namespace arena
