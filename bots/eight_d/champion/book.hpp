#pragma once

#include "bots/eight_d/champion/situation.hpp"
#include "bots/eight_d/champion/tactics.hpp"

namespace bots::eight_d {

/// What a squad does when. A *stage* is the time in which a certain number of axes is open, from eight down to two,
/// and it has three *slots*. After the last, the bots are free.
struct Timetable {
    static constexpr int stages = axis_count - 1;
    static constexpr int slots_per_stage = 3;
    static constexpr int slots = stages * slots_per_stage;
    static constexpr int open_axes_in(int slot) { return axis_count - slot / slots_per_stage; }

    std::array<Tactic, slots> tactics;
    std::array<int, stages> warnings{}; ///< How many turns before the closing each stage's last slot ends.
    int beats = 3;                      ///< The turns from one step of a march to the next.
};

/// The learned chances of each tactic in each slot, given the one before. The champion draws its timetable from them.
struct Book {
    /// How a tactic follows on the one before.
    enum Change : std::uint8_t { new_shape, same_shape, no_change, changes };
    static constexpr int rows = Timetable::stages * tactic_count +
                                Timetable::slots * (changes + Tactic::shape_count + 2 * 5 + Tactic::motion_count);

    /// A tactic's rating is the sum of these rows. The first is for the change, and the second for the tactic itself.
    static Rows<5> facts(int slot, const Tactic& before, int tactic);
    /// Everyone who has the same `key` draws the same.
    Timetable draw(std::uint64_t key) const;

    std::array<float, rows> ratings{};
};

/// Puts a sweep into some timetables, just before the zone grows tight. It does less well than the book's choice
/// against most teams, but without it one could safely take the last cells early and lie in wait there.
Timetable with_surprise(Timetable timetable, std::uint64_t key);

} // namespace bots::eight_d
