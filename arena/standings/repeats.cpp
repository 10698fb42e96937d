#include "arena/standings/repeats.hpp"

#include "worlds/hash.hpp"

namespace arena {
namespace {

/// Whether two matches with one digest may still have been two throws of the dice. A referee that runs the bots itself
/// shows only its scores, and one that has the seed and asks each bot once has shown nothing of a game.
bool may_hide_chance(const Result& result) {
    return result.digest == 0 || result.turns == 0 ||
           (result.conditions.game_file && result.referee_has_seed && result.turns <= std::ssize(result.players));
}

std::uint64_t hash_of_figures(const Result& result) {
    worlds::Hash hash;
    hash.add(result.turns);
    for (const Result::Player& player : result.players) {
        hash.add(static_cast<std::int64_t>(player.score));
        for (const auto& [key, value] : player.metrics) hash.add_text(key).add_text(worlds::to_string(value));
    }
    return hash.value();
}

} // namespace

std::int64_t Repeats::Tally::repeats() const {
    // Courses that differ in nothing but who won come from dice that the referee has not shown.
    const bool shows_dice = has_referee && courses == outcomes && outcomes > seatings;
    return shows_dice ? 0 : matches - courses;
}

void Repeats::add(const Result& result, const Outcome& outcome, bool by_figures) {
    if (may_hide_chance(result)) {
        in_a_row_ = 0;
        return;
    }
    worlds::Hash seating;
    for (const Outcome::Player& player : outcome.players) seating.add(player.bot);
    worlds::Hash order = seating;
    for (const Outcome::Player& player : outcome.players) order.add(player.place);
    const BotSet bots = bots_of(outcome);
    Tally& tally = tallies_[bots];
    const std::int64_t before = tally.repeats();
    ++tally.matches;
    const bool is_new =
        seen_.insert(worlds::Hash(seating).add(by_figures ? hash_of_figures(result) : result.digest, 0).value()).second;
    tally.courses += is_new ? 1 : 0;
    if (result.conditions.game_file) {
        tally.has_referee = true;
        tally.seatings += seen_.insert(seating.value()).second ? 1 : 0;
        tally.outcomes += seen_.insert(order.value()).second ? 1 : 0;
    }
    count_ += tally.repeats() - before;
    by_bot_.resize(std::max<std::size_t>(by_bot_.size(), *bots.rbegin() + 1));
    for (const int bot : bots) by_bot_[bot] += tally.repeats() - before;
    in_a_row_ = is_new || tally.repeats() == 0 ? 0 : in_a_row_ + 1;
}

double Repeats::share_of_evidence(const BotSet& bots) const {
    const auto tally = tallies_.find(bots);
    return tally == tallies_.end()
               ? 1
               : 1 - static_cast<double>(tally->second.repeats()) / static_cast<double>(tally->second.matches);
}

std::int64_t Repeats::count_with(int bot) const { return bot < std::ssize(by_bot_) ? by_bot_[bot] : 0; }

} // namespace arena
