// @champion, the strongest bundled team of 8D. Its bots share nothing but what the game lets them see.
//
// A squad has one formation: each member stands on a *post*, a neighbour of one cell, the *hub*. All of them can read a
// label in the hub, so there they pool their news (message.hpp). All can hit a bot in it, so it is also their trap.
// From the last label of a meeting each member works out the same orders (orders.hpp): to hold the hub, to take the
// centre, to scout, or to raid an enemy that sits still by all stepping next to it in one turn.

#pragma once

#include "bots/eight_d/champion/locator.hpp"
#include "bots/eight_d/champion/orders.hpp"
#include "bots/eight_d/champion/route.hpp"

#include <random>

namespace bots::champion {

/// One member of the team.
class Champion {
public:
    /// `rules` and `seen` must outlive it, and `seen` must hold the first request.
    Champion(const Rules& rules, const Perception& seen, std::uint32_t seed);

    /// The answer to the request that `seen` holds now. A label in it lasts until the next call.
    wire::Command answer();
    /// What it is doing, for the display.
    std::string_view activity() const { return activity_; }

private:
    using Answer = std::optional<wire::Command>;

    Turn now() const { return seen_->turn; }
    Cell hub() const { return is_endgame() ? rules_->centre() : orders_.hub; }
    wire::Command doing(std::string_view activity, const wire::Command& command);
    wire::Command decide();
    wire::Command find_position();
    bool is_endgame() const;
    wire::Command play_endgame();

    // moving.cpp
    wire::Command enter(Direction step) const;
    Answer travel(const Destination& destination, std::string_view activity);
    Turn pause_before(const Cell& hole) const;
    Answer take_bonus();

    // fighting.cpp
    Answer fight();
    Answer fight_together(Direction weakest, bool has_walked_in);
    bool could_raid(Direction enemy) const;
    std::optional<Direction> way_out() const;
    wire::Command strike_blind(Direction direction) const;

    // guarding.cpp
    Answer answer_breach();
    Answer build_walls(std::optional<Direction> to_hub);
    wire::Command guard(std::optional<Direction> to_hub);
    std::vector<Direction> shared_sides() const;

    // meeting.cpp
    void follow(Orders orders);
    void read_labels();
    void watch_the_deadline();
    Answer speak(Direction to_hub);

    // raiding.cpp
    Answer raid();

    // scouting.cpp
    void note_mended_wall();
    Answer scout();
    Answer scout_centre(std::size_t rank);
    Answer scout_corners(std::size_t rank);

    const Rules* rules_;
    const Perception* seen_;
    std::mt19937 random_;
    Squad squad_;
    Locator locator_;
    Knowledge known_;
    Orders orders_;

    /// What it has done under the present orders.
    struct Progress {
        unsigned variety = 0;
        std::optional<Message> heard;
        int turns_in_meeting = 0;
        bool is_out_of_raid = false;
        int blocks_knocked_down = 0;
        std::optional<Cell> corner;             ///< That it is on its way to.
        std::optional<std::vector<Cell>> posts; ///< That it has yet to look at.
    } progress_;

    bool is_located_ = false;
    bool hit_with_others_ = false; ///< With its last command.
    Turn newest_message_ = 0;
    int scouting_trips_ = 0;
    std::optional<Direction> cover_; ///< The way back to a cell that it left to see whether the enemy there follows.
    std::set<Cell> bonuses_taken_;
    wire::Command last_;
    std::string label_;
    std::string_view activity_;
};

void play(std::istream& input, std::ostream& output);

} // namespace bots::champion
