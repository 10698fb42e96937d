#include "training/champion/book_learner.hpp"

namespace training {

Book BookLearner::blank_book() {
    Book book;
    for (int slot = 0; slot < Timetable::slots; ++slot) {
        book.ratings[Book::changes * slot + Book::same_shape] = 1;
        book.ratings[Book::changes * slot + Book::no_change] = slot == 0 ? 0 : 5;
    }
    return book;
}

void BookLearner::learn(const Timetable& timetable, int slot, float lead, float points) {
    const auto tactic = static_cast<int>(std::ranges::find(tactics, timetable.tactics[slot]) - tactics.begin());
    const auto rows = Book::facts(slot, slot > 0 ? timetable.tactics[slot - 1] : Tactic{}, tactic);
    // What the lead foretells is no merit of the tactic, and would only add noise.
    float error = points - chance_to_win(lead) - usual_gains_[slot];
    for (const int row : rows) error -= gains_[row];
    usual_gains_[slot] += 0.002F * error;
    for (const int row : rows)
        gains_[row] += (error - 0.3F * gains_[row]) / static_cast<float>(std::min(1500 + ++trials_[row], 12000));
}

Book BookLearner::book(float temperature) const {
    Book book = blank_book();
    // While the zone is wide it leans to the edge, since most teams that were written against it gather in the middle.
    for (int slot = 0; Timetable::open_axes_in(slot) >= 5; slot += Timetable::slots_per_stage)
        for (int index = 0; index < tactic_count; ++index)
            if (const Tactic& tactic = tactics[index];
                tactic.motion == Tactic::Motion::still &&
                (tactic.reach == Tactic::far || tactic.axes() == Timetable::open_axes_in(slot)))
                book.ratings[Book::facts(slot, {}, index)[1]] += slot == 0 ? 2 : 0.5F;
    for (int row = 0; row < Book::rows; ++row) book.ratings[row] += gains_[row] / temperature;
    return book;
}

} // namespace training
