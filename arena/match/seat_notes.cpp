#include "arena/match/seat_notes.hpp"

#include "support/text.hpp"

namespace arena {

SeatNotes notes_in(std::string_view standard_error, const worlds::World& world, worlds::SeatId seat) {
    SeatNotes notes;
    while (!standard_error.empty()) {
        std::string_view line = support::take_until(standard_error, '\n');
        if (line.ends_with('\r')) line.remove_suffix(1);
        const std::optional<std::string_view> words = worlds::words_of_mark(line);
        if (std::optional<worlds::BoardMark> mark = words ? worlds::read_mark(world, seat, *words) : std::nullopt)
            notes.marks.push_back(std::move(*mark));
        else
            notes.log.append(line).append(words ? "  [arena: this names no cell]\n" : "\n");
    }
    return notes;
}

} // namespace arena
