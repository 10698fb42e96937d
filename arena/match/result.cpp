#include "arena/match/result.hpp"

#include "arena/match/process_seats.hpp"

#include <algorithm>
#include <cmath>

namespace arena {
namespace {

/// Here and not at the file, so that a batch and a report of its file have the same figures.
double to_thousandths(double value) { return std::round(value * 1000) / 1000; }

} // namespace

Result result_of(const Match& match) {
    const worlds::Progress progress = match.world().progress();
    Result result{.conditions = conditions_of(match.rules(), match.setup()),
                  .seed = match.setup().seed,
                  .turns = progress.turns_played,
                  .end = std::string(progress.end),
                  .digest = match.world().digest(),
                  .opening = match.world().opening()};
    for (const worlds::Standing& standing : match.world().standings()) {
        const Tally& tally = match.tallies()[result.players.size()];
        result.players.push_back({.name = match.setup().names[result.players.size()],
                                  .rank = standing.rank,
                                  .score = static_cast<Score>(standing.score) + standing.fraction,
                                  .status = tally.status,
                                  .detail = tally.detail,
                                  .skips = tally.skips,
                                  .errors = tally.errors,
                                  .first_error = tally.first_error,
                                  .mean_ms = to_thousandths(tally.mean_ms()),
                                  .max_ms = to_thousandths(tally.max_ms()),
                                  .turns_answered = tally.answered_turns});
    }
    worlds::Metrics metrics = match.world().metrics();
    result.metrics = std::move(metrics.match);
    for (std::size_t player = 0; player < metrics.players.size(); ++player)
        result.players[player].metrics = std::move(metrics.players[player]);
    for (SeatId seat = 0; seat < std::ssize(match.seating()); ++seat)
        result.players[match.seating()[seat]].seeds.push_back(seed_of_seat(result.seed, seat));
    return result;
}

int place_in(const Result& result, const Result::Player& player) {
    const auto ahead = std::ranges::count_if(
        result.players, [&](const Result::Player& other) { return other.rank < player.rank && !other.never_played(); });
    return player.never_played() ? no_place : 1 + static_cast<int>(ahead);
}

std::vector<int> places_in(const Result& result) {
    std::vector<int> places;
    places.reserve(result.players.size());
    for (const Result::Player& player : result.players) places.push_back(place_in(result, player));
    return places;
}

std::vector<worlds::Standing> standings_to_show(const Match& match) {
    std::vector<worlds::Standing> standings = match.world().standings();
    if (!match.over()) return standings;
    const std::vector<int> places = places_in(result_of(match));
    const int after_the_last = std::max(2, static_cast<int>(places.size() - std::ranges::count(places, no_place)) + 1);
    for (std::size_t player = 0; player < places.size(); ++player)
        standings[player].rank = std::min(places[player], after_the_last);
    return standings;
}

} // namespace arena
