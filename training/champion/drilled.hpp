#pragma once

#include "bots/eight_d/champion/plan.hpp"
#include "bots/eight_d/parts/member.hpp"

namespace training {

using namespace bots::eight_d;

/// The rules of thumb of a bot that keeps to a timetable.
struct Habits {
    enum class Walls : std::uint8_t { none, all, unshared, shared, all_but_an_exit };

    Walls walls = Walls::none; ///< A cell is *shared* if it is also next to a teammate's post.
    bool strikes_blind = false;
    int hole_blows = 0;      ///< How many turns it strikes at a hole that another bot dug.
    int patience = 0;        ///< The most turns that it strikes at a hole that it dug, before it enters.
    int flees_from = 0;      ///< So many enemies, or 0 for never.
    int dodges_for = 0;      ///< How many turns it leaves its post for when two holes open at once.
    int takes_centre_at = 0; ///< With so few axes open, it steps into the centre if it can, and stays. -1 is never.
    int late_warning = 0;    ///< How many turns ahead it heeds the zone when it has no post.
    int last_health = 0;     ///< In the end it burns beside the centre and strikes at it, while it has more health.
};

/// A sparring partner of the kind that people write for a contest: a timetable, and rules of thumb.
class Drilled final : public Member {
public:
    Drilled(const Seat& seat, const Plan& plan, const Habits& habits) : Member(seat), plan_(plan), habits_(habits) {}

private:
    wire::Command decide() override;
    Cell goal() const;
    Answer flee();
    wire::Command go_to(const Cell& goal);
    wire::Command guard();
    /// How many teammates' posts lie so many steps from a neighbour.
    int posts_near(Direction side, int steps) const;

    Plan plan_;
    Habits habits_;
    Turn stays_until_ = 0;
};

} // namespace training
