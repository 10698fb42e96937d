#include "bench/linked/simulated_league.hpp"

#include <boost/test/unit_test.hpp>

#include <algorithm>
#include <numeric>
#include <set>

namespace {

SimulatedLeague ladder(int seed, int matches) {
    SimulatedLeague league({.bots = 20, .spread = 84, .is_ladder = true}, seed);
    league.play_until(matches);
    return league;
}

double elo_between(const SimulatedLeague& league, const std::vector<int>& pair) {
    return std::abs(league.field.bots[pair[0]].elo - league.field.bots[pair[1]].elo);
}

/// Bots that use no chance, of which the one with the higher number wins.
struct PlainField {
    PlainField(int bots, std::uint64_t seed) : chooser(seed), active(bots) {
        std::iota(active.begin(), active.end(), 0);
    }

    std::pair<int, int> choose() {
        const std::vector<int> pair = chooser.choose(active, 2, repeats);
        return std::minmax(pair[0], pair[1]);
    }

    void play_round(std::pair<int, int> pair, std::uint64_t opening, bool anybody_answers = true) {
        for (int match = 0; match < 2; ++match, std::swap(pair.first, pair.second)) {
            arena::Result result;
            result.digest = opening;
            result.turns = 10;
            arena::Outcome outcome;
            for (const int bot : {pair.first, pair.second}) {
                const int place = bot == std::max(pair.first, pair.second) ? 1 : 2;
                outcome.players.push_back(
                    {.bot = static_cast<std::uint16_t>(bot),
                     .place = static_cast<std::uint8_t>(anybody_answers ? place : arena::no_place)});
            }
            repeats.add(result, outcome, bots_of(outcome), false);
            chooser.add(outcome);
        }
    }

    arena::RoundChooser chooser;
    arena::Repeats repeats;
    std::vector<int> active;
};

} // namespace

BOOST_AUTO_TEST_SUITE(round_chooser)

BOOST_AUTO_TEST_CASE(a_newcomer_gets_the_rounds_and_mostly_meets_its_equals) {
    for (const int elo : {0, 800, 1600}) {
        SimulatedLeague league = ladder(elo, 6000);
        const int newcomer = league.add_bot({.elo = static_cast<double>(elo)});
        int played = 0;
        int near = 0;
        for (int round = 0; round < 60; ++round) {
            const std::vector<int> pair = league.play_round();
            if (std::ranges::count(pair, newcomer) == 0) continue;
            ++played;
            near += elo_between(league, pair) < 260 ? 1 : 0;
        }
        BOOST_TEST(played >= 45);
        BOOST_TEST(near >= played * 2 / 3);
    }
}

BOOST_AUTO_TEST_CASE(the_ends_of_the_table_meet_too) {
    SimulatedLeague league = ladder(1, 2000);
    int distant = 0;
    for (int round = 0; round < 1000; ++round) distant += elo_between(league, league.play_round()) >= 840 ? 1 : 0;
    BOOST_TEST((distant >= 5 && distant <= 50), distant);
}

BOOST_AUTO_TEST_CASE(intervals_hold_the_truth_in_every_kind_of_field) {
    constexpr int leagues = 30;
    for (const FieldKind& kind : fields_for_tuning) {
        double covered = 0;
        for (int seed = 0; seed < leagues; ++seed) {
            SimulatedLeague league(kind, seed);
            league.play_weeks(200);
            covered += league.covered() / leagues;
        }
        // Three standard errors of so many intervals.
        BOOST_TEST(std::abs(covered - 0.955) < 0.04, kind.name << ": " << covered);
    }
}

BOOST_AUTO_TEST_CASE(a_bot_that_loses_or_wins_every_game_gets_less_than_its_share_of_the_rounds) {
    for (const FieldKind& kind :
         {FieldKind{.bots = 5, .spread = 50, .hopeless = 1}, FieldKind{.bots = 5, .spread = 50, .unbeaten = 1}}) {
        SimulatedLeague league(kind, 1);
        league.play_until(400);
        const auto far =
            std::ranges::max_element(league.field.bots, {}, [](const auto& bot) { return std::abs(bot.elo); });
        BOOST_TEST(league.games_of[far - league.field.bots.begin()] < 400 / 5);
    }
}

BOOST_AUTO_TEST_CASE(ratings_in_a_circle_tend_to_the_round_robins_whatever_the_seed) {
    for (int seed = 0; seed < 8; ++seed) {
        SimulatedLeague league({.bots = 6, .spread = 250, .styles = 3, .counter = 400}, seed);
        league.play_until(12'000);
        const arena::RatingFit fit = league.fit();
        const std::vector<double> truth = league.field.truth(league.active);
        BOOST_TEST(fit.has_styles());
        for (const int bot : league.active)
            BOOST_CHECK_SMALL(fit.ratings()[bot].elo.value_or(1e9) - fit.ratings()[0].elo.value_or(0) -
                                  (truth[bot] - truth[0]),
                              50.0);
    }
}

BOOST_AUTO_TEST_CASE(a_new_version_shows_its_gain_also_in_a_circle) {
    SimulatedLeague league({.bots = 3, .spread = 1, .styles = 3, .counter = 300}, 1);
    league.play_until(600);
    const int version = league.add_bot({league.field.bots[0].elo + 300, league.field.bots[0].style});
    league.retire(0);
    league.roster.set_entry(std::to_string(version), {.previous = "0"});
    league.play_until(2100);
    const arena::Standings standings = league.scoreboard.standings(league.roster);
    const auto lead =
        std::ranges::find(standings.rows, "3", &arena::Standings::Row::name)->over_previous.value_or(arena::Lead());
    BOOST_TEST((lead.interval.holds(300) && lead.interval.low > 150));
}

BOOST_AUTO_TEST_CASE(rounds_that_start_together_take_different_active_bots) {
    arena::RoundChooser chooser(1);
    std::set<int> seen;
    for (int round = 0; round < 6; ++round) {
        const std::vector<int> group = chooser.choose({1, 3, 5, 7, 9, 11, 13, 15}, 3, {});
        BOOST_TEST(std::set(group.begin(), group.end()).size() == 3U);
        seen.insert(group.begin(), group.end());
    }
    BOOST_TEST((seen == std::set{1, 3, 5, 7, 9, 11, 13, 15}));
}

BOOST_AUTO_TEST_CASE(all_pairs_soon_meet_if_rounds_only_repeat) {
    for (int seed = 0; seed < 100; ++seed) {
        PlainField field(7, seed);
        std::set<std::pair<int, int>> met;
        for (int round = 0; round < 3 * 21; ++round) field.play_round(*met.insert(field.choose()).first, 1);
        BOOST_TEST(met.size() == 21U);
    }
}

BOOST_AUTO_TEST_CASE(the_best_two_meet_again_though_they_once_drew_one_opening_twice) {
    constexpr std::pair best(22, 23);
    for (int seed = 0; seed < 10; ++seed) {
        PlainField field(24, seed);
        for (int round = 0; round < 2; ++round) field.play_round(best, 1);
        int meetings = 0;
        for (int round = 0; round < 250; ++round) {
            const std::pair pair = field.choose();
            field.play_round(pair, 2 + round);
            meetings += pair == best ? 1 : 0;
        }
        BOOST_TEST(meetings > 0);
    }
}

BOOST_AUTO_TEST_CASE(a_later_run_spreads_its_repeats_though_two_bots_never_answer_each_other) {
    constexpr std::pair silent(0, 1);
    int meetings = 0;
    int first_meetings = 0;
    for (int seed = 0; seed < 20; ++seed) {
        PlainField field(6, seed);
        for (int round = 0; round < 20; ++round)
            for (int one = 0; one < 6; ++one)
                for (int other = one + 1; other < 6; ++other)
                    field.play_round({one, other}, 1, std::pair(one, other) != silent);
        field.play_round(silent, 1, false); // The run before was short, and was theirs.
        for (int round = 0; round < 15; ++round) {
            const std::pair pair = field.choose();
            meetings += pair == silent ? 1 : 0;
            first_meetings += pair == silent && round == 0 ? 1 : 0;
        }
    }
    // One round in 15 is their share, and they keep one in 20 of those that are drawn for them.
    BOOST_TEST(meetings <= 300 / 15 + 300 / 20);
    BOOST_TEST(first_meetings <= 4);
}

BOOST_AUTO_TEST_SUITE_END()
