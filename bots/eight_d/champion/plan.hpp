#pragma once

#include "bots/eight_d/champion/book.hpp"

namespace bots::eight_d {

/// A timetable as one bot of a squad follows it. The network decides when the bot leaves its post.
class Plan {
public:
    /// What holds for some turns.
    struct Orders {
        Tactic tactic;
        Posts posts; ///< Unless the tactic is free.
        Turn end = 0;

        bool has_posts() const { return tactic.motion != Tactic::Motion::free; }
        bool operator==(const Orders&) const = default;
    };

    /// The squad's bots have the same random `key`, and ranks from 0. `rules` must outlive it.
    Plan(const Rules& rules, const Timetable& timetable, std::uint64_t key, int rank);

    /// The shapes need a cell on both sides of the centre. Without that, the bots are always free.
    static bool has_room(const Rules& rules) { return rules.side >= 3; }

    const Timetable& timetable() const { return timetable_; }
    int rank() const { return rank_; }
    /// A direction as it looks in the mirror that the squad has drawn.
    Direction in_mirror(Direction direction) const { return mirrored(direction, mirror_); }
    /// The first turn of a slot of the timetable. There must be a zone.
    Turn start_of(int slot) const;

    /// Call it in each turn, before those below.
    void update(Turn turn);
    const Orders& orders() const { return orders_; }
    const Orders& next_orders() const { return next_orders_; }
    /// What a bot on its post must do now so that the squad takes its next step in one turn, if anything.
    std::optional<wire::Command> keep_step(const Perception& seen, const Cell& here) const;

private:
    /// Turns with one tactic.
    struct Spell {
        Tactic tactic;
        int open_axes = axis_count;
        Turn start = 0;
        Turn end = 0;
    };

    Spell spell_in(Turn turn) const;
    Orders orders_in(Turn turn) const;

    const Rules* rules_;
    Timetable timetable_;
    std::uint64_t key_;
    std::uint64_t mirror_;
    int rank_;
    Orders orders_;
    Orders next_orders_;
};

} // namespace bots::eight_d
