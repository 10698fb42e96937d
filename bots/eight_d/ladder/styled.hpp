#pragma once

#include "bots/eight_d/ladder/style.hpp"
#include "bots/eight_d/parts/member.hpp"

namespace bots::eight_d {

/// A bot that follows a `Style`. In a *raid* all step the same way in one turn, and so surround a neighbour of the hub.
class Styled : public Member {
public:
    Styled(const Seat& seat, const Style& style);

protected:
    wire::Command decide() override;

private:
    bool is_waiting() const { return rules().zone && rules().open_axes(now() + style_.warning) > style_.gathers_at; }
    void take_posts();
    Answer retreat();
    Answer fight_in_formation();
    Answer raid();
    wire::Command go_to(const Cell& post);
    wire::Command guard();
    wire::Command strike_blind(Direction side) const;

    Style style_;
    std::pair<Turn, int> planned_for_{-1, 0}; ///< The stay, and the closings of the zone.
    Cell hub_;
    std::vector<Cell> posts_;        ///< By the bots' numbers.
    std::vector<Direction> targets_; ///< The ways in which all posts can shift.
    Turn waits_until_ = 0;
};

} // namespace bots::eight_d
