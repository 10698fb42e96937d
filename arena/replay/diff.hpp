#pragma once

#include "arena/process/launch.hpp"
#include "arena/replay/recording.hpp"

namespace arena {

enum class Differences : std::uint8_t { first, all };

struct Comparison {
    std::int64_t same_answers = 0;
    std::string difference; ///< The first, for people to read. Empty if there is none.
    std::string others;     ///< With `Differences::all`: a line for each later one, up to a limit, and their count.
    std::string beyond;     ///< What the bot made of the first request to which no answer is recorded. Likewise.
};

/// Feeds a bot what the seat was sent, and compares its answers with those that came in time. A `timeout` of zero is
/// none.
Comparison compare_with_seat(const Recording& recording, SeatId seat, const Launch& bot,
                             std::chrono::milliseconds timeout, Differences wanted = Differences::first);
/// For people to read.
std::string text_of(const Comparison& comparison);

} // namespace arena
