#include "tests/worlds/eight_d/scene.hpp"
#include "tests/worlds/random_play.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;
using namespace testing::eight_d;
using enum worlds::Attendance;
using Standings = std::vector<worlds::Standing>;
namespace wire = protocol::eight_d;

namespace {

/// Often hits a neighbour, so that matches have deaths in them.
std::string plausible(const Question& question, worlds::Random& random) {
    const wire::Request request = wire::parse_request(question.offer.requests).value();
    for (int index = 0; index < wire::direction_count; ++index) {
        const auto& sight = request.environs[index];
        if (sight && std::holds_alternative<wire::SeenBot>(*sight) && random.between(0, 3) > 0)
            return wire::format_command(wire::Attack{{index}});
    }
    const wire::Direction aim{random.between(0, wire::direction_count - 1)};
    const std::vector<wire::Command> commands{wire::Move{aim},   wire::Move{aim}, wire::Move{aim},
                                              wire::Attack{aim}, wire::Look{aim}, wire::Place{aim, "+HEALTH"},
                                              wire::Wait{}};
    return wire::format_command(commands[random() % commands.size()]);
}

void invariant(Driver& match) {
    const worlds::eight_d::World& world = world_of(match);
    std::vector<std::int64_t> scores(match.setup().names.size());
    for (worlds::SeatId id = 0; id < std::ssize(world.bots()); ++id) {
        const worlds::eight_d::Bot& own = world.bots()[id];
        BOOST_REQUIRE_EQUAL(own.alive(), world.occupant(own.at) == id);
        BOOST_REQUIRE_EQUAL(own.alive(), !match.gone(id));
        BOOST_REQUIRE_EQUAL(!match.requests(id).empty(), own.alive() && world.progress().phase == worlds::Phase::turn);
        if (!own.alive()) continue;
        BOOST_REQUIRE(own.health >= 0 && world.terrain().at(own.at).matter == worlds::eight_d::Matter::air);
        for (int axis = 0; axis < wire::axis_count; ++axis) BOOST_REQUIRE_LT(own.at[axis], world.side());
        scores[own.team] += own.health;
    }
    BOOST_REQUIRE(std::ranges::equal(world.standings(), scores, {}, &worlds::Standing::score));
}

worlds::Setup with_limit(worlds::Setup setup, worlds::Turn turns) {
    setup.turn_limit = turns;
    return setup;
}

worlds::Setup brawl() { return with_limit(setup_of(rules(), 3, {"side=2", "team_size=6", "bonuses=0.3"}), 80); }

worlds::Setup contest() { return with_limit(setup_of(rules(), 3, {"side=4", "rules=contest", "bonuses=0.3"}), 80); }

} // namespace

BOOST_AUTO_TEST_SUITE(eight_d_turns)

BOOST_AUTO_TEST_CASE(either_of_two_bots_may_win_a_cell_and_the_other_is_told) {
    Driver match = scene(bot(0, 0, 0) + bot(1, 2, 0));
    int first_wins = 0;
    for (int round = 0; round < 200; ++round) {
        match.play({"MOVE I+", "MOVE I-"});
        BOOST_REQUIRE_EQUAL(match.notices(0) + match.notices(1), "ERROR\n");
        const bool first = match.notices(0).empty();
        first_wins += first ? 1 : 0;
        match.play(first ? Words{"MOVE I-"} : Words{"", "MOVE I+"});
    }
    BOOST_TEST((first_wins > 70 && first_wins < 130));
}

BOOST_AUTO_TEST_CASE(a_bot_lives_at_zero_health_and_dies_below_it) {
    Driver match = scene(bot(0, 0, 0) + bot(1, 1, 0, 30) + bot(1, 2, 2));
    match.play({"ATTACK I+"});
    BOOST_TEST(match.requests(1).ends_with("HEALTH=0\n"));
    match.play({"ATTACK I+"});
    BOOST_TEST(match.notices(1) == "DIED\n");
    BOOST_TEST(match.requests(1) == "");
    BOOST_CHECK(match.report().dismissals() == std::vector<worlds::Departure>{{1}});
    BOOST_TEST(seen(match, 0, "I+") == "A");
}

BOOST_AUTO_TEST_CASE(a_dead_bot_does_not_strike_back_and_the_last_team_wins) {
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        Driver match = scene(bot(0, 0, 0, 5) + bot(1, 1, 0, 5), {}, seed);
        match.play({"ATTACK I+", "ATTACK I-"});
        const int winner = match.gone(0) ? 1 : 0;
        BOOST_TEST(match.notices(winner) == "WIN!\n");
        BOOST_TEST(match.notices(1 - winner) == "DIED\n");
        BOOST_TEST(health(match, winner) == 5);
        BOOST_TEST(match.world().progress().end == "last_standing");
    }
}

BOOST_AUTO_TEST_CASE(a_late_answer_costs_one_error_however_many_turns_it_takes) {
    Driver match = scene(bot(0, 0, 0));
    std::string told;
    for (const auto attendance : {late, busy, busy, answered}) {
        match.resolve({absent(attendance)});
        told += match.notices(0);
    }
    BOOST_TEST(told == "ERROR\n");
}

BOOST_AUTO_TEST_CASE(a_dropped_bot_leaves_before_the_commands_and_is_told_nothing) {
    Driver match = scene(bot(0, 0, 0) + bot(1, 1, 0));
    match.resolve({answers("MOVE I+"), absent(gone)});
    BOOST_TEST(match.notices(0) == "WIN!\n");
    BOOST_TEST(match.notices(1) == "");
}

BOOST_AUTO_TEST_CASE(a_lone_player_plays_on_while_it_has_a_bot) {
    Driver match = scene(bot(0, 0, 0));
    match.play();
    BOOST_TEST(match.world().progress().end == "");
    match.resolve({absent(gone)});
    BOOST_TEST(match.world().progress().end == "last_standing");
}

BOOST_AUTO_TEST_CASE(at_the_turn_limit_nobody_wins_and_teams_rank_by_bots_and_then_by_health) {
    Driver match = scene(bot(0, 0, 0, 90) + bot(1, 0, 1, 1) + bot(1, 0, 2, 1) + bot(2, 1, 0, 90) + bot(3, 1, 1, 89));
    while (match.world().progress().end.empty()) match.play();
    BOOST_TEST(match.world().progress().turns_played == 1000);
    BOOST_TEST(match.world().progress().end == "turn_limit");
    BOOST_TEST(match.notices(1) == "");
    BOOST_CHECK(match.world().standings() == (Standings{{2, 90}, {1, 2}, {2, 90}, {4, 89}}));
}

BOOST_AUTO_TEST_CASE(teams_without_bots_rank_by_when_they_lost_the_last) {
    Driver match = scene(bot(0, 0, 0) + bot(1, 0, 1) + bot(2, 0, 2));
    match.resolve({absent(gone)});
    match.resolve({{}, absent(gone), absent(gone)});
    BOOST_CHECK(match.world().standings() == (Standings{{3, 0}, {1, 0}, {1, 0}}));
}

BOOST_AUTO_TEST_CASE(random_play_keeps_the_rules_in_a_crowd) {
    check_random_play(rules(), brawl(), plausible, invariant);
}

BOOST_AUTO_TEST_CASE(random_play_keeps_the_rules_in_a_short_duel) {
    const worlds::Setup duel = setup_of(rules(), 2, {"health=1"}, 1, bot(0, 0, 0, 1) + bot(1, 1, 0, 1));
    check_random_play(rules(), with_limit(duel, 30), plausible, invariant);
}

BOOST_AUTO_TEST_CASE(random_play_keeps_the_rules_while_the_zone_closes) {
    check_random_play(rules(), contest(), plausible, invariant);
}

// A change to these numbers breaks recorded matches, and needs a new Rules::version.
BOOST_AUTO_TEST_CASE(a_fixed_playthrough_keeps_its_digest) {
    BOOST_TEST(rules().version == 1);
    BOOST_TEST(fmt::format("{:016x}", digest_of_playthrough(rules(), brawl(), plausible)) == "af1b8c07aff238d5");
    BOOST_TEST(fmt::format("{:016x}", digest_of_playthrough(rules(), contest(), plausible)) == "07c21b3693d995f9");
}

BOOST_AUTO_TEST_SUITE_END()
