// Schedules and statistics, with results that are made up from known strengths.

#include "arena/batch/batch.hpp"
#include "arena/statistics/win_rate.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <cmath>
#include <numbers>
#include <random>
#include <set>

using namespace arena;

namespace {

using Elos = std::vector<double>;
using Outcomes = std::deque<Outcome>;

std::vector<Schedule::Options> many_plans() {
    std::vector<Schedule::Options> plans;
    for (const int bots : {1, 2, 3, 4, 5, 6, 7, 12, 30})
        for (const char* players : {"1", "2", "3", "4", "6", "2,4", "6,3,2"})
            for (const bool gauntlet : {false, true})
                if (const MatchSizes sizes = MatchSizes::parse("", players);
                    !gauntlet || (bots > 1 && !sizes.is_solo()))
                    plans.push_back({bots, sizes, gauntlet, 7});
    return plans;
}

std::string label(const Schedule::Options& plan) {
    return fmt::format("{} bots, {} players, gauntlet {}", plan.bots, plan.players.text(), plan.gauntlet);
}

Roster roster_of(std::size_t bots) {
    Roster roster;
    for (std::size_t bot = 0; bot < bots; ++bot) roster.read({.players = {{.name = std::to_string(bot)}}});
    return roster;
}

void rank_by_score(Outcome& match) {
    for (Outcome::Player& player : match.players)
        for (const Outcome::Player& other : match.players)
            if (other.score > player.score) ++player.place;
}

/// A score is a strength plus Gumbel noise, so that any two players finish in order by the logistic curve.
/// With `correlated`, a bot has the same luck in all matches of a round, as when a map suits it.
Outcomes simulate(const Elos& elos, int players, int games, bool correlated, std::mt19937& random) {
    Schedule schedule({static_cast<int>(elos.size()), players});
    std::extreme_value_distribution<double> noise(0, 400 / std::numbers::ln10);
    std::vector<double> luck(elos.size());
    Outcomes outcomes;
    for (int game = 0; game < games; ++game) {
        const ScheduledMatch fixture = schedule.next();
        if (!correlated || game % schedule.matches_in(0) == 0)
            for (const int bot : fixture.bots) luck[bot] = noise(random) - std::numbers::egamma * noise.b();
        Outcome& match = outcomes.emplace_back(Outcome{fixture.index, 0, fixture.seed});
        for (const int bot : fixture.bots)
            match.players.push_back({.score = elos[bot] + luck[bot], .bot = static_cast<std::uint16_t>(bot)});
        rank_by_score(match);
    }
    return outcomes;
}

Standings standings_of(const Outcomes& outcomes, const Roster& roster) {
    Scoreboard scoreboard;
    scoreboard.add_all(Rounds(outcomes));
    return scoreboard.standings(roster);
}

PairEstimate estimate_of(const Pentanomial& counts) { return estimate(PairShares(counts)); }

bool holds(const std::optional<Interval>& interval, double truth) { return interval && interval->holds(truth); }

/// The share of sequential tests of 0 against 60 Elo that find a bot of this strength stronger.
double share_found_stronger(double elo) {
    constexpr int trials = 600;
    std::mt19937 random(3);
    std::binomial_distribution<int> wins(2, 1 / (1 + std::pow(10, -elo / 400)));
    double stronger = 0;
    for (int trial = 0; trial < trials; ++trial) {
        Pentanomial counts{};
        Sprt test;
        while (!test.decided()) {
            ++counts.at(2 * static_cast<std::size_t>(wins(random)));
            test = test_hypotheses(PairShares(counts), {0, 60});
        }
        stronger += test.stronger() ? 1 : 0;
    }
    return stronger / trials;
}

} // namespace

BOOST_AUTO_TEST_SUITE(schedule)

BOOST_AUTO_TEST_CASE(a_shard_knows_how_many_games_it_holds) {
    for (const Schedule::Options& plan : many_plans())
        for (const Shard shard : {Shard{1, 1}, Shard{2, 2}, Shard{3, 4}}) {
            const Schedule schedule(plan);
            std::int64_t held = 0;
            for (std::int64_t games = 0; games < 150; held += shard.holds(schedule.round_of(games++)) ? 1 : 0)
                BOOST_TEST_REQUIRE(schedule.games_in_shard(shard, games) == held, label(plan));
        }
}

BOOST_AUTO_TEST_CASE(each_bot_of_a_round_plays_its_fresh_seed_equally_often_from_every_seat) {
    for (const Schedule::Options& plan : many_plans()) {
        BOOST_TEST_INFO_SCOPE(label(plan));
        Schedule schedule(plan);
        std::set<std::pair<worlds::Seed, int>> seen;
        for (int round = 0; round < 100; ++round) {
            const int players = plan.players.of_round(round);
            std::set<worlds::Seed> seeds;
            std::set<std::pair<int, int>> seats;
            std::set<int> group;
            for (int match = 0; match < schedule.matches_in(round); ++match) {
                const ScheduledMatch fixture = schedule.next();
                seeds.insert(fixture.seed);
                group.insert(fixture.bots.begin(), fixture.bots.end());
                for (int seat = 0; seat < players; ++seat) seats.emplace(fixture.bots.at(seat), seat);
            }
            BOOST_REQUIRE(seeds.size() == 1 && std::ssize(group) == std::min(plan.bots, players));
            BOOST_REQUIRE(seats.size() == group.size() * players);
            BOOST_REQUIRE(!plan.gauntlet || group.contains(0));
            // Solo bots share their seeds, so that their scores compare.
            BOOST_REQUIRE(seen.emplace(*seeds.begin(), players == 1 ? *group.begin() : 0).second);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_default_number_of_games_is_even_and_lets_all_meet) {
    for (const Schedule::Options& plan : many_plans()) {
        BOOST_TEST_INFO_SCOPE(label(plan));
        Schedule schedule(plan);
        std::vector<int> games(plan.bots);
        std::set<std::pair<int, int>> met;
        for (std::int64_t left = Schedule::games_to_meet(plan); left > 0; --left) {
            const ScheduledMatch fixture = schedule.next();
            for (const int bot : fixture.bots) {
                ++games[bot];
                for (const int other : fixture.bots)
                    if (bot < other && (bot == 0 || !plan.gauntlet)) met.emplace(bot, other);
            }
            if ((fixture.index + 1) % schedule.even_games() == 0)
                BOOST_REQUIRE(std::set(games.begin() + (plan.gauntlet ? 1 : 0), games.end()).size() == 1);
        }
        const int pairs = plan.gauntlet ? plan.bots - 1 : plan.bots * (plan.bots - 1) / 2;
        BOOST_TEST(std::ssize(met) == (plan.players == 1 ? 0 : pairs));
        BOOST_TEST(games.back() > 0);
    }
}

BOOST_AUTO_TEST_CASE(a_batch_that_counts_its_games_as_it_goes_plays_as_many_as_one_that_plans_ahead) {
    for (const Schedule::Options& plan : many_plans()) {
        Batch batch(plan, {.games = Schedule(plan).fewest_games_to_meet(), .until_all_meet = true},
                    std::vector<Entrant>(plan.bots), {}, {Roster()});
        std::int64_t games = 0;
        while (batch.next()) ++games;
        BOOST_TEST(games == Schedule::games_to_meet(plan), label(plan));
    }
}

BOOST_AUTO_TEST_CASE(shards_divide_the_schedule_into_whole_rounds) {
    std::map<std::int64_t, int> shard_of;
    for (int number = 1; number <= 4; ++number) {
        Batch batch({5, 3}, {.games = 50, .shard = {number, 4}}, std::vector<Entrant>(5), {}, {Roster()});
        std::int64_t handed_out = 0;
        for (; const auto fixture = batch.next(); ++handed_out)
            BOOST_TEST(shard_of.emplace(fixture->index, number).second);
        BOOST_TEST(handed_out == batch.games_wanted().value_or(0));
    }
    BOOST_TEST(shard_of.size() == 50U);
    for (const auto& [index, number] : shard_of) BOOST_TEST(number == shard_of.at(index - index % 3));
}

BOOST_AUTO_TEST_SUITE_END()

BOOST_AUTO_TEST_SUITE(statistics)

// All but the sweep are from the tests of fastchess.
BOOST_AUTO_TEST_CASE(pairs_give_the_known_answers) {
    const PairEstimate ahead = estimate_of({34, 54, 63, 64, 75});
    BOOST_CHECK_SMALL(ahead.elo.value_or(0) - 55.58, 0.005);
    BOOST_CHECK_SMALL(ahead.elo_error.value_or(0) - 27.65, 0.005);
    const PairEstimate behind = estimate_of({332, 433, 498, 333, 334});
    BOOST_CHECK_SMALL(behind.elo.value_or(0) + 8.64, 0.005);
    BOOST_CHECK_SMALL(behind.elo_error.value_or(0) - 10.33, 0.005);
    BOOST_CHECK_SMALL(behind.likelihood_of_superiority.value_or(0) - 0.0505, 0.00005);
    BOOST_CHECK_SMALL(test_hypotheses(PairShares(Pentanomial{223, 9863, 21279, 10037, 246}), {0.5, 2.5}).llr + 3.07,
                      0.005);
    BOOST_CHECK_SMALL(test_hypotheses(PairShares(Pentanomial{0, 0, 0, 0, 10}), {0, 50}).llr - 1.34, 0.005);
}

BOOST_AUTO_TEST_CASE(a_figure_that_does_not_exist_is_left_out) {
    BOOST_TEST(!estimate_of({}).elo);
    BOOST_TEST(!estimate_of({0, 0, 0, 0, 9}).elo);
    BOOST_TEST(!estimate_of({0, 0, 0, 1, 0}).elo_error);
    BOOST_TEST(!estimate_of({}).likelihood_of_superiority);
}

BOOST_AUTO_TEST_CASE(a_clean_sweep_has_a_finite_rating_and_an_interval_that_is_open_above_and_excludes_0) {
    std::mt19937 random(1);
    for (const int games : {20, 1000}) {
        const Rating best = standings_of(simulate({1e6, -1e6}, 2, games, false, random), roster_of(2)).rows[0].rating;
        BOOST_TEST((best.elo > 200 && best.elo < 1000));
        BOOST_TEST((!holds(best.interval, 0) && holds(best.interval, 1e6)));
    }
}

BOOST_AUTO_TEST_CASE(a_bot_that_loses_or_wins_everything_widens_no_other_interval_by_over_a_tenth) {
    std::mt19937 random(8);
    for (const double far : {-1e6, 1e6}) {
        const Outcomes all = simulate({60, 20, -20, -60, far}, 2, 2000, false, random);
        Outcomes without = all;
        std::erase_if(without, [](const Outcome& match) { return bots_of(match).contains(4); });
        const Standings wider = standings_of(all, roster_of(5));
        for (const Standings::Row& row : standings_of(without, roster_of(4)).rows) {
            const Rating& rating = std::ranges::find(wider.rows, row.name, &Standings::Row::name)->rating;
            BOOST_TEST(rating.error().value_or(1e9) <= 1.1 * row.rating.error().value_or(0));
        }
    }
}

BOOST_AUTO_TEST_CASE(the_lead_of_a_pair_is_on_the_scale_of_the_ratings_with_any_number_of_seats) {
    std::mt19937 random(9);
    std::extreme_value_distribution<double> noise(0, elo_per_logit);
    for (const int seats : {2, 4, 8}) {
        Outcomes outcomes;
        for (int index = 0; index < 20'000; ++index) {
            Outcome& match = outcomes.emplace_back(Outcome{index, 0, static_cast<worlds::Seed>(index / 2)});
            for (int seat = 0; seat < seats; ++seat) {
                const auto bot = static_cast<std::uint16_t>((seat + index) % 2);
                match.players.push_back({.score = (bot == 0 ? 50 : 0) + noise(random), .bot = bot});
            }
            rank_by_score(match);
        }
        const Standings standings = standings_of(outcomes, roster_of(2));
        BOOST_REQUIRE(standings.pair);
        BOOST_CHECK_SMALL(estimate(standings.pair->shares).elo.value_or(0) - 50, 7.0);
        BOOST_CHECK_SMALL(standings.rows[0].over_next.value_or(Lead()).elo - 50, 7.0);
    }
}

BOOST_AUTO_TEST_CASE(intervals_cover_the_truth_19_times_in_20) {
    constexpr int trials = 500;
    const Elos six{150, 90, 30, -30, -90, -150};
    const std::vector<std::tuple<Elos, int, int>> leagues{
        {{40, -40}, 2, 120}, {{100, 0, -100}, 2, 180}, {six, 2, 300}, {six, 4, 180}};
    std::mt19937 random(2);
    for (const auto& [elos, players, games] : leagues) {
        const Roster roster = roster_of(elos.size());
        for (const bool correlated : {false, true}) {
            std::map<std::string, std::pair<double, double>> hits_and_tries;
            const auto note = [&](const char* figure, bool hits) {
                hits_and_tries[figure].first += hits ? 1 : 0;
                ++hits_and_tries[figure].second;
            };
            for (int trial = 0; trial < trials; ++trial) {
                const Standings standings = standings_of(simulate(elos, players, games, correlated, random), roster);
                for (const Standings::Row& row : standings.rows) {
                    const double truth = elos[std::stoi(row.name)];
                    note("Elo", holds(row.rating.interval, truth));
                    note("score", std::abs(row.mean_score - truth) <= row.score_error);
                }
                if (standings.pair) note("pair", holds(estimate(standings.pair->shares).interval, elos[0] - elos[1]));
            }
            for (const auto& [figure, tally] : hits_and_tries) {
                const double share = tally.first / tally.second;
                // Three standard errors of so many trials.
                BOOST_TEST(std::abs(share - 0.95) < 0.03, fmt::format("{}, {} bots, {} players, correlated {}: {:.3f}",
                                                                      figure, elos.size(), players, correlated, share));
            }
        }
    }
}

BOOST_AUTO_TEST_CASE(few_pairs_prove_neither_a_lead_nor_equality) {
    BOOST_TEST(estimate_of({0, 0, 0, 1, 0}).likelihood_of_superiority.value_or(1) < 0.7);
    BOOST_TEST(estimate_of({0, 0, 3, 0, 0}).elo_error.value_or(0) > 100);
    BOOST_TEST(estimate_of({0, 0, 0, 0, 2}).likelihood_of_superiority.value_or(1) < 0.9);
}

BOOST_AUTO_TEST_CASE(the_share_of_points_has_an_interval_even_in_a_sweep) {
    BOOST_TEST(!estimate_of({}).share_interval().has_value());
    // Clopper and Pearson's for 10 of 10, since the two matches of a pair may hang together.
    const PairEstimate sweep = estimate_of({0, 0, 0, 0, 10});
    BOOST_TEST(sweep.share.value() == 1);
    BOOST_TEST(sweep.share_interval().value().first == 0.6915, boost::test_tools::tolerance(0.001));
    BOOST_TEST(sweep.share_interval().value().second == 1);
}

BOOST_AUTO_TEST_CASE(a_groups_win_rate_counts_matches_as_free_as_far_as_its_rounds_vary) {
    const auto rate_of = [](const Pentanomial& pairs) {
        WinRate rate;
        for (int quarters = 0; quarters <= 4; ++quarters)
            for (std::int64_t pair = 0; pair < pairs.at(quarters); ++pair) rate.add_round(2, quarters / 2.0);
        return rate;
    };
    // Wilson's interval for 10 of 10, since the two matches of a pair may hang together.
    const WinRate sweep = rate_of({0, 0, 0, 0, 10});
    BOOST_TEST(sweep.rate() == 1);
    BOOST_TEST(sweep.interval().value_or(std::pair(0, 0)).first == 0.7225, boost::test_tools::tolerance(0.001));
    // These pairs vary as 100 free matches would.
    const WinRate level = rate_of({12, 0, 26, 0, 12});
    BOOST_TEST(level.rate() == 0.5);
    BOOST_TEST(level.interval().value_or(std::pair(0, 0)).first == 0.4038, boost::test_tools::tolerance(0.001));
}

BOOST_AUTO_TEST_CASE(the_intervals_of_the_share_and_of_the_lead_say_the_same) {
    for (const Pentanomial& pairs : {Pentanomial{0, 0, 3, 0, 2}, {12, 0, 26, 0, 12}, {34, 54, 63, 64, 75}}) {
        const PairEstimate both = estimate_of(pairs);
        const auto [low, high] = both.share_interval().value();
        BOOST_TEST(400 * std::log10(low / (1 - low)) == both.interval.value().low, boost::test_tools::tolerance(1e-6));
        BOOST_TEST(400 * std::log10(high / (1 - high)) == both.interval.value().high,
                   boost::test_tools::tolerance(1e-6));
    }
}

// A batch with no interval counts as a miss. Run with --log_level=message to see the shares.
BOOST_AUTO_TEST_CASE(intervals_cover_the_truth_from_two_pairs_up_also_when_lopsided_or_mostly_drawn) {
    constexpr int trials = 1000;
    const Roster roster = roster_of(2);
    std::mt19937 random(6);
    // The chances of a loss, a draw and a win.
    for (const std::array<double, 3>& chances : {std::array{0.5, 0.0, 0.5},
                                                 {0.25, 0.2, 0.55},
                                                 {0.1, 0.0, 0.9},
                                                 {0.01, 0.02, 0.97},
                                                 {0.02, 0.9, 0.08},
                                                 {0.0, 0.97, 0.03}}) {
        const double share = chances[1] / 2 + chances[2];
        const double truth = 400 * std::log10(share / (1 - share));
        std::discrete_distribution<int> half_points(chances.begin(), chances.end());
        for (const int pairs : {2, 3, 5, 10, 30, 100}) {
            double pair_hits = 0;
            double rating_hits = 0;
            for (int trial = 0; trial < trials; ++trial) {
                Scoreboard scoreboard;
                for (int pair = 0; pair < pairs; ++pair) {
                    const auto placed = [](std::uint16_t bot, bool behind) {
                        return Outcome::Player{.bot = bot, .place = static_cast<std::uint8_t>(behind ? 2 : 1)};
                    };
                    const int one = half_points(random);
                    const int other = trial % 2 == 0 ? one : half_points(random); // A map may decide both games.
                    scoreboard.add_round(
                        std::array{Outcome{.players = {placed(0, one == 0), placed(1, one == 2)}},
                                   Outcome{.index = 1, .players = {placed(1, other == 2), placed(0, other == 0)}}});
                }
                pair_hits += holds(estimate(scoreboard.pair_shares(roster)).interval, truth) ? 1 : 0;
                const Standings standings = scoreboard.standings(roster);
                const Rating rating = std::ranges::find(standings.rows, "0", &Standings::Row::name)->rating;
                rating_hits += holds(rating.interval, truth / 2) ? 1 : 0;
            }
            BOOST_TEST(std::min(pair_hits, rating_hits) / trials >= 0.94, "Elo " << truth << ", " << pairs << " pairs");
            BOOST_TEST_MESSAGE(fmt::format("Elo {:.0f}, {} pairs: {:.3f} {:.3f}", truth, pairs, pair_hits / trials,
                                           rating_hits / trials));
        }
    }
}

BOOST_AUTO_TEST_CASE(an_index_set_counts_as_a_plain_set_does) {
    std::mt19937 random(7);
    IndexSet ranges;
    std::set<std::int64_t> plain;
    for (int step = 0; step < 600; ++step) {
        const auto index = static_cast<std::int64_t>(random() % 100);
        BOOST_REQUIRE(ranges.insert(index) == plain.insert(index).second);
        BOOST_REQUIRE(ranges.size() == std::ssize(plain) && ranges.highest() == *plain.rbegin());
        BOOST_REQUIRE(!plain.contains(ranges.lowest_missing()) &&
                      std::distance(plain.begin(), plain.lower_bound(ranges.lowest_missing())) ==
                          ranges.lowest_missing());
    }
}

BOOST_AUTO_TEST_CASE(the_sequential_test_errs_about_once_in_20_each_way) {
    for (const double rate : {share_found_stronger(0), 1 - share_found_stronger(60)})
        BOOST_TEST(std::abs(rate - 0.05) < 0.027, "error rate " << rate);
}

BOOST_AUTO_TEST_CASE(standings_depend_on_neither_order_nor_copies) {
    std::mt19937 random(4);
    const Outcomes once = simulate({90, 30, 0, -20, -100}, 3, 200, false, random);
    Outcomes jumbled = once;
    jumbled.insert(jumbled.end(), once.begin(), once.begin() + 70);
    std::ranges::shuffle(jumbled, random);
    const auto figures = [](const Outcomes& outcomes) {
        std::string text;
        for (const Standings::Row& row : standings_of(outcomes, roster_of(5)).rows)
            text += fmt::format("{} {} {} {:.6f} {:.6f} {:.6f}\n", row.name, row.games, row.wins,
                                row.rating.elo.value_or(0), row.rating.error().value_or(0), row.mean_score);
        return text;
    };
    BOOST_TEST(figures(once) == figures(jumbled));
}

BOOST_AUTO_TEST_CASE(the_sequential_test_waits_for_a_slow_round) {
    std::mt19937 random(5);
    Outcomes sweep = simulate({1e6, -1e6}, 2, 200, false, random);
    const auto verdict = [&] {
        const Batch batch({}, {.games = 200, .sprt = Hypotheses{0, 50}}, {}, {}, {roster_of(2), sweep});
        return batch.standings().sprt.value_or(Sprt{}).verdict();
    };
    BOOST_TEST(verdict() == "stronger");
    sweep.erase(sweep.begin() + 3);
    BOOST_TEST(verdict() == "undecided");
}

BOOST_AUTO_TEST_SUITE_END()
