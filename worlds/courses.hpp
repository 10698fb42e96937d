#pragma once

#include "worlds/world.hpp"

#include <algorithm>
#include <span>
#include <vector>

namespace worlds {

/// How each player has fared, for a chart. Entry N of a line is of turn N * `turns_per_sample`, and the last is of
/// `last_turn`.
struct Courses {
    using Lines = std::vector<std::vector<double>>; ///< One for each player.

    Turn turns_per_sample = 1;
    Turn last_turn = 0;
    Lines scores;
    Lines slowest_us;           ///< Its slowest answer since the entry before. Empty if no turn was timed.
    std::vector<Lines> figures; ///< For each figure of the game's picture.

    Turn turn_of(std::size_t entry) const { return std::min(static_cast<Turn>(entry) * turns_per_sample, last_turn); }
};

/// Keeps the courses of a match of any length in bounded memory, by dropping every other entry when they are full.
/// No slow answer is lost that way.
class CourseKeeper {
public:
    /// Answers up to `startup_turns` include a bot's start, and would flatten the rest of a chart.
    CourseKeeper(std::size_t players, std::size_t max_entries, Turn startup_turns);

    void note_answer(Turn turn, PlayerId player, double microseconds);
    /// Whether `add` must be given this turn. It may be given any other too.
    bool wants(Turn turn) const { return turn % courses_.turns_per_sample == 0; }
    /// `figures` has a list for each player, or none.
    void add(Turn turn, std::span<const Standing> standings, std::span<const std::vector<std::int64_t>> figures = {});
    const Courses& courses() const { return courses_; }

private:
    std::size_t max_entries_;
    Turn startup_turns_;
    Courses courses_;
    std::vector<double> slowest_us_; ///< By player, since the last entry that stays. Empty until an answer is timed.
};

} // namespace worlds
