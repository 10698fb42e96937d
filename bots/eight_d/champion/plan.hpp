#pragma once

#include "bots/eight_d/champion/stations.hpp"

namespace bots::eight_d {

/// The timetable that a squad draws from its secret, so that its bots act together in ways that differ from match to
/// match. It has an opening, and an ending for the last four open axes, and each is a few *spells* of one tactic.
/// Nothing binds a bot to its post: the network decides when to leave it.
class Plan {
public:
    /// The turns from one step of a sweep or a pincer to the next.
    static constexpr int beats = 3;

    /// What holds in one turn.
    struct Orders {
        Tactic tactic = Tactic::free;
        Station station; ///< Unless the tactic is `free`.
        int beat = 0;
    };

    /// `secret` is the team's, and `member` counts its bots from 0. `rules` must outlive it.
    Plan(const Rules& rules, std::uint64_t secret, int member);

    const Stations& stations() const { return stations_; }
    Orders orders(Turn turn) const;

private:
    struct Spell {
        Turn start = 0;
        Tactic tactic = Tactic::free;
    };

    void add_opening();
    void add_ending();
    /// It cuts short the spells before it.
    void add(Turn start, Tactic tactic);
    /// A sweep or a pincer that is over by this turn, and the tactic after it.
    void add_raid(Tactic raid, Turn end, Tactic next);
    Turn turn_with_open_axes(int open) const;
    Turn up_to(Turn most) { return static_cast<Turn>(mix(~key_, draws_++) % (std::max<Turn>(most, 0) + 1)); }
    /// Whether a draw with this chance comes up.
    bool percent(int chance) { return up_to(99) < chance; }
    Spell spell_in(Turn turn) const;

    const Rules* rules_;
    std::uint64_t key_;
    std::uint64_t draws_ = 0;
    Stations stations_;
    Turn warning_ = 3 + up_to(12); ///< How long before a closing the posts of those that sit still move in.
    std::vector<Spell> spells_;
};

} // namespace bots::eight_d
