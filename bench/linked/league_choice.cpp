// How well a league chooses its rounds, by simulation, and what the choice costs.

#include "simulated_league.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace {

constexpr int leagues = 100;
constexpr int newcomer = 20;

/// How far the newcomer's lead over its four true neighbours is from the truth.
double miss_against_neighbours(const SimulatedLeague& league) {
    std::vector<int> others(league.active.begin(), league.active.end() - 1);
    std::ranges::sort(others, {}, [&](int bot) { return std::abs(league.truth[bot] - league.truth[newcomer]); });
    const std::vector<arena::Rating> ratings = league.scoreboard.ratings();
    const auto miss = [&](int bot) { return ratings[bot].elo.value_or(0) - league.truth[bot]; };
    return miss(newcomer) - (miss(others[0]) + miss(others[1]) + miss(others[2]) + miss(others[3])) / 4;
}

/// After how many matches the newcomer's miss is within 50 Elo at 95%, judged by its spread over all the leagues.
int matches_to_place(const std::vector<SimulatedLeague>& established, bool at_random) {
    constexpr int step = 20;
    std::vector<SimulatedLeague> all;
    for (int repeat = 0; repeat < 10; ++repeat) {
        for (SimulatedLeague league : established) {
            league.dice = worlds::Random(all.size() + 1000);
            league.add_bot(league.dice.between(0, 1600));
            all.push_back(std::move(league));
        }
    }
    for (int matches = step;; matches += step) {
        double squares = 0;
        for (SimulatedLeague& league : all) {
            for (int round = 0; round < step / 2; ++round)
                league.play_round(at_random ? std::vector{newcomer, league.dice.between(0, newcomer - 1)}
                                            : std::vector<int>());
            squares += std::pow(miss_against_neighbours(league), 2);
        }
        if (1.96 * std::sqrt(squares / static_cast<double>(all.size())) <= 50) return matches;
    }
}

void print_coverage() {
    for (const int games : {400, 4000, 20'000}) {
        int covered = 0;
        for (int seed = 0; seed < leagues; ++seed) covered += ladder(seed, games).covered();
        fmt::print("intervals that hold the truth after {} matches: {:.1f}%\n", games,
                   100.0 * covered / (20 * leagues));
    }
}

void print_cost() {
    constexpr int games = 200'000;
    SimulatedLeague league(1);
    for (int bot = 0; bot < 200; ++bot) league.add_bot(bot * 8);
    while (league.games < games) league.play_round();
    const std::clock_t start = std::clock();
    while (league.games < 2 * games) league.play_round();
    fmt::print("choosing and scoring among 200 bots: {:.1f} microseconds a match\n",
               1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / games);
}

} // namespace

int main() {
    std::vector<SimulatedLeague> established;
    for (int seed = 0; seed < leagues; ++seed) established.push_back(ladder(seed, 20'000));
    const int chosen = matches_to_place(established, false);
    const int random = matches_to_place(established, true);
    fmt::print("matches until a newcomer is within +-50: {}; against random opponents {}; ratio {:.2f}\n", chosen,
               random, static_cast<double>(chosen) / random);
    print_coverage();
    print_cost();
}
