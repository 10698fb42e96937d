#pragma once

#include "bots/eight_d/ladder/style.hpp"
#include "training/champion/learner.hpp"

#include <variant>

namespace training {

/// How it learns during one part of the training.
struct Lesson {
    int million_steps = 0;
    int batch = 0;         ///< The steps of one update.
    float rate = 0;        ///< Of Adam.
    float variety = 0;     ///< The reward for entropy, which keeps chance in its play.
    float selfishness = 0; ///< The weight of a bot's own gains, beside its team's.
    float victory = 0;     ///< The reward for a win, in bots.
    float discipline = 0;  ///< The reward for a turn on its post. Without it each would leave the raids to the others.
    bool is_whole = false; ///< Whether the matches under the contest rules have their real length.
};

struct Itself {};
using Rival = std::variant<Itself, const Network*, Style>;

/// Plays one match with random settings, and learns from it. Returns the learner's points, from 0 to 1.
float play_bout(Learner& learner, const Rival& rival, const Lesson& lesson, Dice& dice);

} // namespace training
