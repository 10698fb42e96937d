#pragma once

#include "worlds/marks.hpp"

namespace arena {

/// What a seat wrote to standard error in one exchange, sorted for those who watch.
struct SeatNotes {
    std::string log; ///< All but the marks, as lines that end in a line feed.
    std::vector<worlds::BoardMark> marks;
};

/// Between the world's `offer` and `resolve`. A mark that names no cell stays in the log, with a word on why.
SeatNotes notes_in(std::string_view standard_error, const worlds::World& world, worlds::SeatId seat);

} // namespace arena
