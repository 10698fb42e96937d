#pragma once

#include "bots/eight_d/champion/book.hpp"

#include <cmath>

namespace training {

using namespace bots::eight_d;

/// About the chance to win of a team that leads by so many bots, if it is somewhat the better one.
inline float chance_to_win(float lead) { return 1 / (1 + std::exp(-1.5F * lead - 0.7F)); }

/// Estimates what each tactic adds to the chance to win, and makes a book in which the better ones are likelier.
/// The rivals adapt to the book, so a tactic that it plays too often loses its worth.
class BookLearner {
public:
    /// It favours no tactic, but rather keeps one than changes it.
    static Book blank_book();

    /// `lead` is the team's, in bots, as the slot began.
    void learn(const Timetable& timetable, int slot, float lead, float points);
    /// A tactic that adds `temperature` to the chance to win is e times as likely.
    Book book(float temperature) const;

private:
    std::array<float, Book::rows> gains_{};
    std::array<int, Book::rows> trials_{};
    std::array<float, Timetable::slots> usual_gains_{};
};

} // namespace training
