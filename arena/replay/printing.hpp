#pragma once

#include "arena/replay/recording.hpp"

namespace arena {

/// The seat with that number. Throws BadInput, which names the flag and lists the seats.
SeatId seat_from(const std::string& text, std::string_view flag, const Match& match);

/// A line of JSON for each event.
void print_events(const Recording& recording);
/// All that the seat was sent. Its environment goes to standard error.
void print_feed(const Recording& recording, SeatId seat);
/// The seat's answer time and standard error, with the turn on every line.
void print_log(const Recording& recording, SeatId seat);
/// The recorded result object as a line, or that of `played` if the recording is cut off.
std::string result_line_of(const Recording& recording, const Result& played);

} // namespace arena
