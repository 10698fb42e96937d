#include "arena/standings/history.hpp"

#include "arena/standings/scoreboard.hpp"

#include <algorithm>
#include <ctime>

namespace arena {
namespace {

/// Ratings have a mean of 0, so all would move whenever a bot joins. Here those that there are get the mean that
/// they have in the end.
std::vector<Rating> on_final_scale(const std::vector<Rating>& by_number, const Roster& roster,
                                   const Standings& standings) {
    std::vector<Rating> ratings;
    std::map<int, std::pair<double, int>> shifts; // By group: their sum, and how many.
    for (const Standings::Row& row : standings.rows) {
        const auto number = static_cast<std::size_t>(*roster.number_of(row.name));
        const Rating& rating = ratings.emplace_back(number < by_number.size() ? by_number[number] : Rating());
        if (!rating.elo) continue;
        ++shifts[rating.group].second;
        shifts[rating.group].first += row.rating.elo.value_or(0) - *rating.elo;
    }
    for (Rating& rating : ratings)
        if (rating.elo) {
            const double shift = shifts[rating.group].first / shifts[rating.group].second;
            *rating.elo += shift;
            if (rating.interval) rating.interval = {rating.interval->low + shift, rating.interval->high + shift};
        }
    return ratings;
}

} // namespace

std::uint32_t seconds_of(const std::string& ended_at) {
    std::tm time{};
    return strptime(ended_at.c_str(), "%Y-%m-%dT%H:%M:%S", &time) == nullptr
               ? 0
               : static_cast<std::uint32_t>(timegm(&time));
}

std::vector<Standings::Checkpoint> history_of(Rounds rounds, const Roster& roster, const Standings& standings) {
    constexpr std::int64_t checkpoints = 40;
    const auto matches = static_cast<std::int64_t>(rounds.match_count());
    rounds.sort_by_time();
    std::vector<Standings::Checkpoint> history;
    Scoreboard scoreboard;
    std::int64_t games = 0;
    rounds.for_each([&](Round round) {
        scoreboard.add_round(round);
        const std::int64_t before = std::exchange(games, games + std::ssize(round));
        if (games * checkpoints / matches > before * checkpoints / matches)
            history.push_back({games, round[0].ended,
                               on_final_scale(scoreboard.fit(roster).ratings_with_intervals(), roster, standings)});
    });
    return history;
}

} // namespace arena
