// How well a league rates its bots and chooses its rounds, in simulated fields whose truth is known.
// usage: league_choice [held-out|tuning] [LEAGUES]

#include "simulated_league.hpp"

#include <fmt/format.h>

#include <ctime>
#include <span>

namespace {

constexpr int most_matches = 30'000;

int next_look(int matches) { return matches + std::max(4, matches / 16); }

double coverage(const FieldKind& kind, int leagues, int matches_a_bot) {
    double sum = 0;
    for (int seed = 0; seed < leagues; ++seed) {
        SimulatedLeague league(kind, seed);
        league.play_weeks(matches_a_bot);
        sum += league.covered();
    }
    return 100 * sum / leagues;
}

/// A league that has run for a while, and a new version of one of its ordinary bots.
struct Placing {
    Placing(const FieldKind& kind, int seed, Method method) : league(kind, seed, method) {
        worlds::Random same_for_all(seed);
        league.play_weeks(600 / kind.weeks);
        std::vector<int> others = league.active;
        std::erase_if(others,
                      [&](int bot) { return std::abs(league.field.bots[bot].elo) > SimulatedField::far_apart / 2; });
        newcomer = league.add_version_of(others[same_for_all.between(0, static_cast<int>(others.size()) - 1)]);
        truth = league.field.truth(league.active);
        std::ranges::sort(others, {}, [&](int bot) { return std::abs(truth[bot] - truth[newcomer]); });
        neighbours.assign(others.begin(), others.begin() + 4);
        start = league.games;
    }

    /// How far its lead over its four true neighbours is from the truth.
    double miss_after(int matches) {
        league.play_until(start + matches);
        const std::vector<arena::Rating> ratings = league.fit().ratings();
        const auto miss = [&](int bot) {
            return (bot < std::ssize(ratings) ? ratings[bot].elo.value_or(0) : 0) - truth[bot];
        };
        double sum = 0;
        for (const int bot : neighbours) sum += miss(newcomer) - miss(bot);
        return sum / 4;
    }

    SimulatedLeague league;
    int newcomer;
    std::vector<double> truth;
    std::vector<int> neighbours;
    std::int64_t start;
};

/// After how many matches the miss is within each of these at 95%, judged by its spread over all the leagues.
std::vector<int> matches_to_place(const FieldKind& kind, int leagues, Method method, std::span<const double> within) {
    std::vector<Placing> all;
    for (int seed = 0; seed < leagues; ++seed) all.emplace_back(kind, seed, method);
    std::vector<int> needed;
    for (int matches = 40; needed.size() < within.size(); matches = next_look(matches)) {
        double squares = 0;
        for (Placing& placing : all) squares += std::pow(placing.miss_after(matches), 2);
        if (1.96 * std::sqrt(squares / leagues) <= within[needed.size()] || matches > most_matches)
            needed.push_back(matches);
    }
    return needed;
}

/// Ten new bots, of which the best leads by at least 25 Elo. It is known once it is first in 19 leagues of 20.
int matches_to_find_best(FieldKind kind, int leagues, Method method) {
    constexpr double least_lead = 25;
    kind.bots = 10;
    std::vector<std::pair<SimulatedLeague, int>> all;
    for (int seed = 0; std::ssize(all) < leagues; ++seed) {
        SimulatedLeague league(kind, seed, method);
        const std::vector<double> truth = league.field.truth(league.active);
        std::vector<int> order = league.active;
        std::ranges::sort(order, std::greater(), [&](int bot) { return truth[bot]; });
        if (truth[order[0]] - truth[order[1]] >= least_lead) all.emplace_back(std::move(league), order[0]);
    }
    int matches = 12;
    for (; matches < most_matches; matches = next_look(matches)) {
        const auto right = std::ranges::count_if(all, [&](auto& each) {
            each.first.play_until(matches);
            const std::vector<arena::Rating> ratings = each.first.fit().ratings();
            return std::ranges::max_element(ratings, {}, &arena::Rating::elo) - ratings.begin() == each.second;
        });
        if (right * 20 >= leagues * 19) break;
    }
    return matches;
}

void print_cost() {
    constexpr int games = 200'000;
    SimulatedLeague league({.bots = 200, .spread = 8, .is_ladder = true}, 1);
    league.play_until(games);
    const std::clock_t start = std::clock();
    league.play_until(2 * games);
    fmt::print("choosing and scoring among 200 bots: {:.1f} microseconds a match\n",
               1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / games);
}

} // namespace

int main(int argc, char** argv) {
    const bool tunes = argc > 1 && std::string_view(argv[1]) == "tuning";
    const int leagues = argc > 2 ? std::stoi(argv[2]) : 400;
    constexpr std::array within{50.0, 35.0};
    fmt::print("{:22} {:>20} {:>20} {:>20} {:>14}\n{:22} {:>20} {:>20} {:>20} {:>14}\n", "", "intervals that hold",
               "placed within 50", "placed within 35", "best of ten", "", "30  200 1000 a bot", "ours   psy robin",
               "ours   psy robin", "ours robin");
    for (const FieldKind& kind : tunes ? fields_for_tuning : fields_held_out) {
        fmt::print("{:22}     ", kind.name);
        for (const int matches_a_bot : {30, 200, 1000}) fmt::print(" {:.1f}", coverage(kind, leagues, matches_a_bot));
        std::vector<std::vector<int>> placed;
        for (const Method method : {Method::arena, Method::psyleague, Method::round_robin})
            placed.push_back(matches_to_place(kind, leagues, method, within));
        for (std::size_t each = 0; each < within.size(); ++each)
            fmt::print("    {:5} {:5} {:5}", placed[0][each], placed[1][each], placed[2][each]);
        fmt::print("    {:5} {:5}\n", matches_to_find_best(kind, 2 * leagues, Method::arena),
                   matches_to_find_best(kind, 2 * leagues, Method::round_robin));
        std::fflush(stdout);
    }
    if (!tunes) print_cost();
}
