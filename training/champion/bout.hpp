#pragma once

#include "training/champion/book_learner.hpp"
#include "training/champion/learner.hpp"
#include "training/champion/sparring.hpp"

namespace training {

/// How it learns during one part of the training.
struct Lesson {
    int million_steps = 0;
    int batch = 0;         ///< The steps of one update.
    float rate = 0;        ///< Of Adam.
    float variety = 0;     ///< The reward for entropy, which keeps chance in its play.
    float selfishness = 0; ///< The weight of a bot's own gains, beside its team's.
    float discipline = 0;  ///< The cost of a turn off its post. Without it each would leave the raids to the others.
    float temperature = 0; ///< Of the book. With 0 it stays blank, as the bots cannot yet follow a timetable.
    int whole_percent = 0; ///< The matches that begin in the first stage. The early turns teach the network little.
    bool has_surprises = false; ///< Whether its timetables are `with_surprise`, as in a real match.
};

/// All that learns.
struct Student {
    Learner learner;
    BookLearner book_learner;
    Book book = BookLearner::blank_book();
    Book curious_book = book; ///< Its chances are more even, so that no tactic is forgotten.
};

/// Plays one match with random settings, and learns from it. Returns the student's points, from 0 to 1.
/// `rival_network` is that of a rival which has one.
float play_bout(Student& student, const Rival& rival, const Network& rival_network, const Lesson& lesson, Dice& dice);

} // namespace training
