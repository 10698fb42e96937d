#pragma once

#include "bots/eight_d/ladder/style.hpp"
#include "training/champion/board.hpp"
#include "training/champion/drilled.hpp"

namespace training {

/// A team that the champion plays in training.
struct Rival {
    enum Kind : std::uint8_t {
        styled,  ///< It plays `style`.
        drilled, ///< It keeps to `timetable`, with `habits`.
        planned, ///< It keeps to `timetable`, with the champion's network.
        earlier, ///< It is the champion as it was.
        itself,
        kinds
    };

    Kind kind = itself;
    Style style;
    Timetable timetable;
    Habits habits;
};

Rival random_rival(Rival::Kind kind, Dice& dice);

/// Rivals that evolve against the learner, as the entries of a contest would: one that does badly gives way to a
/// changed copy of one that does well. They do so in small families, or one trick would drive out all others.
class Sparring {
public:
    struct Partner {
        Rival rival;
        float points = 0;
        int matches = 0;

        float share() const { return (points + 1) / static_cast<float>(matches + 4); }
    };

    void fill(Dice& dice);
    Partner& draw(Dice& dice) { return partners_[dice.below(static_cast<int>(partners_.size()))]; }
    void record(Partner& partner, float points, Dice& dice);

private:
    static constexpr int family_size = 8;
    static constexpr std::array families{Rival::styled,  Rival::drilled, Rival::drilled, Rival::drilled,
                                         Rival::drilled, Rival::drilled, Rival::planned, Rival::planned};
    std::array<Partner, family_size * families.size()> partners_;
};

} // namespace training
