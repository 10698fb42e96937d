#pragma once

#include "bots/eight_d/ladder/style.hpp"
#include "training/champion/board.hpp"

namespace training {

Style random_style(Dice& dice);

/// Plain teams that evolve against the learner, as the entries of a contest would: a style that does badly gives way
/// to a changed copy of one that does well.
class Sparring {
public:
    struct Partner {
        Style style;
        float points = 0;
        int matches = 0;

        float share() const { return (points + 1) / static_cast<float>(matches + 4); }
    };

    void fill(Dice& dice);
    Partner& draw(Dice& dice) { return partners_[dice.below(static_cast<int>(partners_.size()))]; }
    void record(Partner& partner, float points, Dice& dice);

private:
    std::array<Partner, 64> partners_;
};

} // namespace training
