#include "arena/standings/repeats.hpp"

#include "worlds/hash.hpp"
#include <algorithm>

namespace arena {
namespace {

bool scores_tell_only_who_won(const Result& result) {
    std::set<double> sizes{0};
    for (const Result::Player& player : result.players) sizes.insert(std::abs(static_cast<double>(player.score)));
    return sizes.size() <= 2;
}

/// Whether two matches with one digest may still have been two throws of the dice. A referee that runs the bots itself
/// shows only its scores, and one that has the seed and asks each bot once has shown nothing of a game.
bool may_hide_chance(const Result& result) {
    if (result.digest == 0) return true;
    if (result.turns == 0) return result.referee_has_seed || scores_tell_only_who_won(result);
    return result.conditions.game_file && result.referee_has_seed && result.turns <= std::ssize(result.players);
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
    // Courses that part after one opening come from the chance of a bot, or from dice that the referee has not shown.
    constexpr int matches_per_telling_departure = 20;
    const bool shows_chance = departures > 1 || departures * matches_per_telling_departure >= matches;
    return shows_chance ? 0 : matches - courses;
}

void Repeats::add(const Result& result, const Outcome& outcome, const BotSet& bots, bool by_figures) {
    if (may_hide_chance(result)) {
        in_a_row_ = 0;
        return;
    }
    worlds::Hash seating;
    for (const Outcome::Player& player : outcome.players) seating.add(player.bot);
    for (const Result::Player& player : result.players) seating.add(std::hash<std::string>()(player.fingerprint));
    const std::uint64_t course =
        worlds::Hash(seating).add(by_figures ? hash_of_figures(result) : result.digest).value();
    Tally& tally = tallies_[hash_of(bots)];
    const std::int64_t alike = ++matches_by_course_[course];
    const std::int64_t before = tally.repeats();
    ++tally.matches;
    const bool is_new = alike == 1;
    tally.courses += is_new ? 1 : 0;
    const auto is_sound = [](const Outcome::Player& player) { return !player.faulty && player.skips == 0; };
    if (result.conditions.game_file && std::ranges::all_of(outcome.players, is_sound)) {
        std::int64_t& commonest = commonest_by_opening_[seating.add(result.opening).value()];
        tally.departures += alike > commonest ? 0 : 1;
        commonest = std::max(commonest, alike);
    }
    count_ += tally.repeats() - before;
    by_bot_.resize(std::max<std::size_t>(by_bot_.size(), *bots.rbegin() + 1));
    for (const int bot : bots) by_bot_[bot] += tally.repeats() - before;
    in_a_row_ = is_new || tally.repeats() == 0 ? 0 : in_a_row_ + 1;
}

double Repeats::share_of_evidence(const BotSet& bots) const {
    const auto tally = tallies_.find(hash_of(bots));
    return tally == tallies_.end()
               ? 1
               : 1 - static_cast<double>(tally->second.repeats()) / static_cast<double>(tally->second.matches);
}

std::int64_t Repeats::count_with(int bot) const { return bot < std::ssize(by_bot_) ? by_bot_[bot] : 0; }

} // namespace arena
