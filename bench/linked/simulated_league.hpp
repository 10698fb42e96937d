#pragma once

#include "arena/league/round_chooser.hpp"
#include "arena/standings/scoreboard.hpp"

#include <cmath>
#include <numeric>

/// A league of bots whose true Elo is known, and whose matches are throws of dice.
struct SimulatedLeague {
    explicit SimulatedLeague(std::uint64_t seed) : dice(seed), chooser(~seed) {}

    void add_bot(double elo) {
        active.push_back(static_cast<int>(truth.size()));
        truth.push_back(elo);
    }

    /// Returns the two that played.
    std::vector<int> play_round(std::vector<int> pair = {}) {
        if (pair.empty()) pair = chooser.choose(active, 2);
        std::vector<arena::Outcome> round(2);
        for (arena::Outcome& match : round) {
            const bool first_wins = std::ldexp(static_cast<double>(dice() >> 11), -53) <
                                    arena::expected_share(truth[pair[0]] - truth[pair[1]]);
            match.index = games++;
            for (const int bot : pair)
                match.players.push_back({.bot = static_cast<std::uint16_t>(bot),
                                         .place = static_cast<std::uint8_t>((bot == pair[0]) == first_wins ? 1 : 2)});
            chooser.add(match);
            std::swap(pair[0], pair[1]);
        }
        scoreboard.add_round(round);
        return pair;
    }

    /// How many of the bots' intervals hold the truth.
    int covered() const {
        const double mean = std::accumulate(truth.begin(), truth.end(), 0.0) / static_cast<double>(truth.size());
        const std::vector<arena::Rating> ratings = scoreboard.ratings();
        int count = 0;
        for (std::size_t bot = 0; bot < ratings.size(); ++bot)
            count +=
                std::abs(ratings[bot].elo.value_or(0) - (truth[bot] - mean)) <= ratings[bot].error.value_or(HUGE_VAL)
                    ? 1
                    : 0;
        return count;
    }

    worlds::Random dice;
    arena::RoundChooser chooser;
    arena::Scoreboard scoreboard;
    std::vector<double> truth;
    std::vector<int> active;
    std::int64_t games = 0;
};

/// 20 bots, evenly spread over 1600 Elo.
inline SimulatedLeague ladder(std::uint64_t seed, int games) {
    SimulatedLeague league(seed);
    for (int bot = 0; bot < 20; ++bot) league.add_bot(bot * 1600.0 / 19);
    while (league.games < games) league.play_round();
    return league;
}
