#include "arena/tune/gain.hpp"
#include "arena/tune/parameter_file.hpp"
#include "arena/tune/summary.hpp"
#include "tests/arena/tuning_landscapes.hpp"
#include "tests/harness/bad_input.hpp"
#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

using namespace arena;
using namespace arena::tune;
using testing::complaint_of;
using testing::contains;

namespace {

double fraction_from(worlds::Random& random) { return random.between(0, 999'999) / 1e6; }

const testing::Landscape& landscape(const std::string& name) {
    static const std::vector<testing::Landscape> all = testing::landscapes();
    return *std::ranges::find(all, name, &testing::Landscape::name);
}

Search trained(const std::string& name, int games, std::uint32_t seed, std::size_t rounds_at_once = 1) {
    Search search(landscape(name).parameters, Objective::rank, seed);
    landscape(name).train(search, games, seed, rounds_at_once);
    return search;
}

std::vector<Entrant> entrants_called(const std::vector<std::string>& names) {
    std::vector<Entrant> entrants;
    for (const std::string& name : names)
        entrants.emplace_back(name, "./" + name + " {x}", Bundle{.launch = {{"/bin/sh", "-c", "./" + name + " {x}"}}});
    return entrants;
}

/// The higher x wins.
Result result_of(const Assignment& assignment) {
    Result result{
        .conditions = {.game = "toy"}, .seed = assignment.seed, .index = assignment.index, .batch = assignment.batch};
    for (const Entrant& entrant : assignment.entrants) {
        const double x = std::stod("0" + ParamArgument(entrant.command).values["x"]);
        result.players.push_back(
            {.name = entrant.name, .command = entrant.command, .rank = 2000 - static_cast<int>(1000 * x), .score = x});
    }
    return result;
}

} // namespace

BOOST_AUTO_TEST_SUITE(tuning)

BOOST_AUTO_TEST_CASE(headway_shows_where_there_is_a_gain_and_seldom_where_there_is_none) {
    const auto runs_with_headway = [](const testing::Landscape& land) {
        int runs = 0;
        for (std::uint32_t seed = 0; seed < 40; ++seed) {
            Search search(land.parameters, Objective::rank, seed);
            Headway headway;
            worlds::Random random(seed);
            for (int number = 0; number < 500; ++number) {
                const tune::Round round = land.play(number, search.draw(number), random);
                search.learn(round);
                headway.add(round, land.parameters, Objective::rank);
            }
            runs += headway.shows_gain() ? 1 : 0;
        }
        BOOST_TEST_MESSAGE(land.name << ": " << runs);
        return runs;
    };
    testing::Landscape flat = landscape("far");
    flat.luck = 1;
    BOOST_TEST(runs_with_headway(flat) <= 4);
    BOOST_TEST(runs_with_headway(landscape("settled")) <= 4);
    BOOST_TEST(runs_with_headway(landscape("bowl")) >= 20);
}

BOOST_AUTO_TEST_CASE(seeds_on_which_all_values_fail_do_not_stall_the_search) {
    const testing::Landscape far_peak{"far peak", testing::starting_at({0.02}),
                                      [](const Values& x) { return 800 * std::abs(x[0] - 0.6); }};
    int arrived = 0;
    for (std::uint32_t seed = 0; seed < 20; ++seed) {
        Search search(far_peak.parameters, Objective::rank, seed);
        worlds::Random random(seed);
        for (int number = 0; number < 500; ++number) {
            tune::Round round = far_peak.play(number, search.draw(number), random);
            if (fraction_from(random) < 0.3) round.performances = {{{.faulted = true}, {.faulted = true}}};
            search.learn(round);
        }
        arrived += std::abs(search.estimate()[0] - 0.6) < 0.15 ? 1 : 0;
    }
    BOOST_TEST(arrived >= 18);
}

BOOST_AUTO_TEST_CASE(a_parameter_is_whole_only_if_all_its_numbers_are) {
    BOOST_TEST((parse_parameter("ships=20:-5:60") == Parameter{"ships", true, 20, -5, 60}));
    BOOST_TEST((parse_parameter("greed=1:0:2.0") == Parameter{"greed", false, 1, 0, 2}));
    BOOST_TEST((parse_parameter("rate=1e-6:0:1") == Parameter{"rate", false, 1e-6, 0, 1}));
    BOOST_TEST(parse_parameter("rate=1e-6:0:1").text() == "rate=0.000001:0.0:1.0");
    for (const auto& [flag, advice] : {std::pair{"x", "NAME=START:MIN:MAX"},
                                       {"x=1:2", "NAME=START:MIN:MAX"},
                                       {"x=5:0:1", "outside its range"},
                                       {"x=1:2:1", "above its max"},
                                       {"x=2:1:1", "outside its range"},
                                       {"x=5:1:10,000", "not '10,000'"},
                                       {"x=0,5:0:1", "not '0,5'"},
                                       {"x=nan:0:1", "not 'nan'"},
                                       {"x=0:0:inf", "not 'inf'"},
                                       {"a\x1b=1:0:2", "cannot name"},
                                       {"=1:0:2", "cannot name"},
                                       {"{x}=1:0:2", "cannot name"},
                                       {"x=1:1:1.0000000000001", "too narrow"}})
        BOOST_TEST(contains(complaint_of([given = flag] { parse_parameter(given); }), advice), flag);
}

BOOST_AUTO_TEST_CASE(a_file_of_parameters_reads_the_same_however_it_was_saved) {
    const Parameters wanted{{"depth", true, 6, 1, 20}, {"greed", false, 1, 0, 2}};
    for (const char* text :
         {"depth, int, 6, 1, 20\ngreed, float, 1, 0, 2", "depth;int;6;1;20\ngreed\tfloat\t1\t0\t2",
          "depth, int, 6.0, 1.0, 20.0, 1, 0.002\n\ngreed,float,1,0,2,0.1\n",
          "Name,Type,Value,Min,Max\n\"depth\",\"INT\",\"6\",1,20,,\n,,,,\n# Why.\n\tgreed , Float, +1, 0, 2e0 # So.\n"})
        BOOST_TEST((parse_parameter_file(text, "f") == wanted), text);
    for (const auto& [text, complaint] : {std::pair{"\n\n", "f: there is no line"},
                                          {"\nx int 1 0 2", "f:2: expected `name, int"},
                                          {"x, int, 1.5, 0, 2", "f:1: x is an int, and 1.5"},
                                          {"x, long, 1, 0, 2", "f:1: the type must be"},
                                          {"x, int, 1, 0, 2\nx, int, 1, 0, 2", "f:2: the parameter x is given twice"},
                                          {"name, type, min, max, start\nx, int, 1, 0, 2", "f:1: the type must be"}})
        BOOST_TEST(complaint_of([given = text] { parse_parameter_file(given, "f"); }).starts_with(complaint), text);
}

BOOST_AUTO_TEST_CASE(any_name_has_a_variable_that_is_safe_in_a_shell_and_two_may_not_share_one) {
    for (const auto& [name, variable] : {std::pair{"Bonus[0]", "Bonus_0_"},
                                         {"lmr.base", "lmr_base"},
                                         {"King Safety", "King_Safety"},
                                         {"2nd", "_2nd"},
                                         {"$(x)", "__x_"},
                                         {"größe", "gr__e"}})
        BOOST_TEST(parse_parameter(std::string(name) + "=1:0:2").variable() == variable);
    BOOST_TEST(complaint_of([] { parse_parameter_file("a.b, int, 1, 0, 2\na_b, int, 1, 0, 2", "f"); }) ==
               "f:2: a.b and a_b would both reach the bot as ARENA_PARAM_a_b. Rename one");
}

BOOST_AUTO_TEST_CASE(a_comma_within_a_number_is_refused_and_one_between_two_is_not) {
    for (const auto& [line, advice] : {std::pair{"x, int, 5, 1, 10,000", "Write 10000 for one"},
                                       {"x,int,5,1,10,000", "10000"},
                                       {"x,int,5,1,10,500", "10500"},
                                       {"x, int, 5, 1, 900,500", "900500"},
                                       {"x, int, -1,200, 300, 400", "-1200"},
                                       {"x, float, 5, 1, 10,000.5, 1, 0.002", "10000.5"},
                                       {"x, float, 1, 0, 2,5", "Write 2.5 for one"},
                                       {"x,int,5,1,\"10,000\"", "without a comma"},
                                       {"x;int;5;1;10,000", "not '10,000'"}})
        BOOST_TEST(contains(complaint_of([given = line] { parse_parameter_file(given, "f"); }), advice), line);
    for (const char* line : {"x,int,500,100,900,100,0.002", "x, int, 500,100,900", "x, int, 500, 100, 900, 100",
                             "x, int, 500, 100, 900,20,0.002"})
        BOOST_TEST((parse_parameter_file(line, "f") == Parameters{{"x", true, 500, 100, 900}}), line);
}

BOOST_AUTO_TEST_CASE(a_wider_range_keeps_what_was_learned_and_reaches_the_peak_beyond_the_old_one) {
    const testing::Landscape& bowl = landscape("bowl");
    Parameters narrow = bowl.parameters;
    narrow[0].max = 0.5; // Its best is 0.8, which costs 81 Elo.
    double left = 0;
    for (const std::uint32_t seed : {1, 2, 3}) {
        Search search(narrow, Objective::rank, seed);
        bowl.train(search, 2000, seed);
        const Values before = search.estimate();
        search.widen(bowl.parameters);
        BOOST_TEST(search.estimate() == before, boost::test_tools::tolerance(0.02) << boost::test_tools::per_element());
        bowl.train(search, 1000, seed + 10);
        left += bowl.loss(search.estimate()) / 3;
    }
    BOOST_TEST(left < 20);
}

BOOST_AUTO_TEST_CASE(the_bound_on_an_effect_holds_for_a_slope_and_a_peak_and_narrows_with_the_rounds) {
    worlds::Random random(4);
    const auto bound_after = [&](int rounds, double slope, double bend) {
        Effect effect;
        for (int round = 0; round < rounds; ++round) {
            const double first = fraction_from(random) - 0.5;
            const double second = fraction_from(random) - 0.5;
            const double mean = slope * (first - second) - bend * (first * first - second * second);
            effect.add(first, second, fraction_from(random) < (1 + mean) / 2 ? 1 : -1);
        }
        return effect.largest_lead();
    };
    int missed = 0;
    for (int trial = 0; trial < 200; ++trial)
        missed += (bound_after(500, 0.2, 0) < 0.2) + (bound_after(500, 0, 0.8) < 0.2);
    BOOST_TEST(missed <= 20);
    BOOST_TEST(bound_after(100'000, 0, 0) < 0.04);

    Effect level;
    for (int round = 0; round < 100; ++round) level.add(0, 1, 0);
    BOOST_TEST(level.largest_lead() == 0.03, boost::test_tools::tolerance(0.001));
}

BOOST_AUTO_TEST_CASE(the_search_gains_most_of_what_can_be_gained_on_every_landscape) {
    for (const testing::Landscape& each : testing::landscapes()) {
        if (each.name == "many") continue; // It takes thousands of games.
        double left = 0;
        for (const std::uint32_t seed : {1, 2, 3}) left += each.loss(trained(each.name, 1000, seed).estimate()) / 3;
        BOOST_TEST(left < std::clamp(each.loss(starts_of(each.parameters)) / 5, 20.0, 50.0),
                   each.name << " leaves " << left);
    }
}

BOOST_AUTO_TEST_CASE(many_rounds_at_once_do_not_overshoot_or_end_in_a_crash) {
    BOOST_TEST(landscape("bowl").loss(trained("bowl", 1000, 1, 32).estimate()) < 45);
    for (const char* name : {"cliffs", "window", "broken"})
        BOOST_TEST(landscape(name).loss(trained(name, 400, 1, 32).estimate()) < testing::Landscape::crash, name);
}

BOOST_AUTO_TEST_CASE(strong_parameters_show_an_effect_and_most_idle_ones_do_not) {
    const Search search = trained("idle", 1000, 1);
    int idle_with_effect = 0;
    for (std::size_t parameter = 3; parameter < 20; ++parameter) idle_with_effect += search.shows_effect(parameter);
    BOOST_TEST((search.shows_effect(0) && search.shows_effect(1)));
    BOOST_TEST(idle_with_effect <= 7);
}

BOOST_AUTO_TEST_CASE(an_edge_is_told_from_a_value_that_is_merely_small) {
    BOOST_TEST(trained("edge", 1000, 1).axis(0).is_at_edge());
    BOOST_TEST(!trained("edge", 1000, 1).axis(2).is_at_edge());
    BOOST_TEST(!trained("tiny", 1000, 1).axis(0).is_at_edge());
    BOOST_TEST(!trained("scales", 1000, 1).axis(3).is_at_edge(), "a switch has nothing but edges");
}

BOOST_AUTO_TEST_CASE(the_scale_of_scores_makes_no_difference) {
    const auto tuned_with = [](double scale) {
        Search search({{"x", false, 0.2, 0, 1}}, Objective::score, 1);
        for (int number = 0; number < 100; ++number) {
            const Versions versions = search.draw(number);
            const auto of = [&](int side) {
                return Performance{.score = -scale * std::pow(versions[side][0] - 0.7, 2)};
            };
            search.learn({number, versions, {of(0), of(1)}});
        }
        return search.estimate()[0];
    };
    BOOST_TEST(tuned_with(1e-9) == tuned_with(1e12));
    BOOST_TEST(std::abs(tuned_with(1) - 0.7) < 0.02);
}

BOOST_AUTO_TEST_CASE(equal_versions_are_seldom_called_better_however_few_or_lopsided_the_games) {
    worlds::Random random(1);
    for (const Rivals rivals : {Rivals::other_version, Rivals::opponents}) {
        for (const auto& [rounds, strength] : {std::pair{2, 0.5}, {5, 0.5}, {20, 0.5}, {20, 0.95}, {100, 0.5}}) {
            int by_elo = 0;
            int by_score = 0;
            for (int trial = 0; trial < 200; ++trial) {
                GainTally tally(rivals);
                for (int round = 0; round < rounds; ++round) {
                    const double one = fraction_from(random) < strength;
                    const double other = fraction_from(random) < strength;
                    const double share = rivals == Rivals::opponents ? one : (one + 1 - other) / 2;
                    tally.add({{{share, one}, {rivals == Rivals::opponents ? other : 1 - share, other}}});
                }
                by_elo += tally.elo()->is_above_zero();
                by_score += tally.score()->is_above_zero();
            }
            // 5 of 200 is the promise, and 11 is what chance allows of that.
            BOOST_TEST(std::max(by_elo, by_score) <= 11, rounds << " rounds: " << by_elo << ", " << by_score);
        }
    }
}

BOOST_AUTO_TEST_CASE(the_interval_against_opponents_holds_the_true_gain) {
    worlds::Random random(2);
    const double gain = 400 * std::log10(0.8 / 0.2 * 0.4 / 0.6);
    int held = 0;
    for (int trial = 0; trial < 200; ++trial) {
        GainTally tally(Rivals::opponents);
        for (int round = 0; round < 100; ++round)
            tally.add({{{fraction_from(random) < 0.8 ? 1.0 : 0.0}, {fraction_from(random) < 0.6 ? 1.0 : 0.0}}});
        held += std::abs(tally.elo()->value - gain) <= *tally.elo()->error;
    }
    BOOST_TEST((held >= 183 && held < 200), held);
}

BOOST_AUTO_TEST_CASE(a_sweep_is_a_finite_gain_and_a_crash_is_none) {
    GainTally tally(Rivals::other_version);
    for (int round = 0; round < 20; ++round) tally.add({{{1, 0, true}, {0, -100}}});
    BOOST_TEST((std::isfinite(tally.elo()->value) && tally.elo()->is_above_zero()));
    BOOST_TEST(tally.score()->value == 0);
}

BOOST_AUTO_TEST_CASE(both_versions_meet_every_opponent_from_every_seat) {
    const Lineup lineup({{"x", true, 1, 0, 9}}, entrants_called({"me", "a", "b"}), 2);
    std::string seats;
    for (int index = 0; index < 8; ++index) {
        for (const Entrant& entrant : lineup.seat(index, {{{3}, {4}}}, {"X", "Y"})) seats += entrant.name;
        seats += ' ';
    }
    BOOST_TEST(seats == "Xa Ya aX aY Xb Yb bX bY ");
    const std::vector<Entrant> seated = lineup.seat(1, {{{3}, {4}}}, {"X", "Y"});
    BOOST_TEST(seated[0].command == "ARENA_PARAM_x=4 ./me 4");
    BOOST_TEST(seated[0].launch.command.back() == "./me 4");
    BOOST_TEST((seated[0].launch.environment == std::vector<std::string>{"ARENA_PARAM_x=4"}));
    BOOST_TEST(seated[1].launch.command.back() == "./a {x}");
}

BOOST_AUTO_TEST_CASE(a_run_that_is_killed_with_matches_under_way_plays_just_what_is_missing) {
    worlds::Random random(3);
    for (const auto& [names, players] :
         {std::pair<std::vector<std::string>, int>{{"me"}, 2}, {{"me"}, 3}, {{"me"}, 1}, {{"me", "a"}, 4}}) {
        const Lineup lineup({{"x", false, 0.3, 0, 1}}, entrants_called(names), players);
        std::vector<Result> file;
        for (bool finished = false; !finished;) {
            Tuning run(lineup, {.id = "id", .seed = 1, .games = 120}, Objective::score);
            for (const Result& result : file) run.add(result);
            std::vector<Assignment> under_way;
            while (under_way.size() < 12)
                if (const auto next = run.next())
                    under_way.push_back(*next);
                else
                    break;
            finished = under_way.empty();
            random.shuffle(under_way);
            under_way.resize((under_way.size() + 1) / 2);
            for (const Assignment& assignment : under_way) file.push_back(result_of(assignment));
            if (finished) BOOST_TEST((run.search().rounds() == 60 && run.search().estimate()[0] > 0.7));
        }
        BOOST_TEST_REQUIRE(file.size() == 120U);
        std::ranges::sort(file, {}, &Result::index);
        std::set<worlds::Seed> seeds;
        for (std::size_t index = 0; index < file.size(); index += 2) {
            BOOST_TEST((file[index].seed == file[index + 1].seed && seeds.insert(file[index].seed).second));
            if (players == 2) BOOST_TEST(file[index].players[0].command == file[index + 1].players[1].command);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_confirmation_that_was_cut_short_gives_no_verdict) {
    const Lineup lineup({{"x", false, 0.3, 0, 1}}, entrants_called({"me"}), 2);
    Tuning run(lineup, {.id = "id", .seed = 1, .games = 40}, Objective::rank);
    while (const auto next = run.next()) run.add(result_of(*next));
    BOOST_TEST(name_of(summarise(run, nullptr).verdict) == "unconfirmed");
    Confirmation confirmation(run, 0);
    confirmation.want_games(60);
    for (int game = 0; game < 58; ++game) confirmation.add(result_of(*confirmation.next()));
    BOOST_TEST(name_of(summarise(run, &confirmation).verdict) == "unconfirmed");
    while (const auto next = confirmation.next()) confirmation.add(result_of(*next));
    BOOST_TEST(name_of(summarise(run, &confirmation).verdict) == "better");
}

BOOST_AUTO_TEST_CASE(no_parameter_is_said_not_to_matter_after_a_few_noisy_games) {
    const Lineup lineup({{"x", false, 0.3, 0, 1}, {"idle", false, 0.5, 0, 1}}, entrants_called({"me"}), 2);
    Tuning run(lineup, {.id = "id", .seed = 1, .games = 200}, Objective::rank);
    while (const auto next = run.next()) run.add(result_of(*next));
    const Summary summary = summarise(run, nullptr);
    BOOST_TEST((summary.rows[0].shows_effect == true && summary.rows[1].shows_effect != false));
}

BOOST_AUTO_TEST_CASE(only_many_level_games_that_could_have_been_won_show_that_a_parameter_does_not_matter) {
    const auto effect_after = [](int games, const std::vector<std::string>& names, const auto& decide) {
        const Lineup lineup({{"idle", false, 0.5, 0, 1}}, entrants_called(names), 2);
        Tuning run(lineup, {.id = "id", .seed = 1, .games = games}, Objective::rank);
        while (const auto next = run.next()) {
            Result result = result_of(*next);
            for (Result::Player& player : result.players) decide(player);
            run.add(result);
        }
        return summarise(run, nullptr).rows[0].shows_effect;
    };
    worlds::Random random(1);
    const auto level = [](Result::Player&) {};
    BOOST_TEST((effect_after(1000, {"me"}, level) == false));
    BOOST_TEST(!effect_after(40, {"me"}, level).has_value());
    BOOST_TEST(!effect_after(1000, {"me"}, [&](auto& player) { player.rank = random.between(1, 9); }).has_value());
    BOOST_TEST(!effect_after(1000, {"me"}, [&](auto& player) { player.score = random.between(1, 9); }).has_value());
    BOOST_TEST(
        !effect_after(1000, {"me", "a"}, [](auto& player) { player.rank = player.name == "a" ? 1 : 2; }).has_value());
}

BOOST_AUTO_TEST_CASE(the_printed_interval_agrees_with_the_verdict) {
    BOOST_TEST(contains(summary_text({.elo = Gain{40.3, 40.1}, .verdict = Verdict::better}),
                        "+40.3 Elo (95% interval +0.2 to +80.4)"));
    BOOST_TEST(contains(summary_text({.elo = Gain{40.1, 40.3}, .verdict = Verdict::undecided}),
                        "(95% interval -0.2 to +80.4)"));
}

BOOST_AUTO_TEST_SUITE_END()
