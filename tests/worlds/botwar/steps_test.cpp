#include "tests/worlds/botwar/scene.hpp"
#include "tests/worlds/random_play.hpp"

using namespace testing;
using namespace testing::botwar;
using enum worlds::Attendance;

namespace {

std::string plausible(const Question& /*question*/, worlds::Random& random) {
    const auto way = [&] { return Offset{random.between(-1, 1), random.between(-1, 1)}; };
    std::string answer;
    const auto sometimes = [&](int one_in, const wire::Command& command) {
        if (random.between(1, one_in) == 1) wire::append_command(answer, command);
    };
    sometimes(4, wire::Set{{{"a", "1"}, {"collision", "x"}}});
    sometimes(1, wire::Move{way()});
    sometimes(3, wire::Spawn{way(), random.between(90, 400), {}, {{"a", "22"}}});
    sometimes(8, wire::Status{});
    sometimes(8, wire::Log{"note"});
    sometimes(20, wire::Explode{random.between(0, 12)});
    return answer;
}

/// The board, the lists and the tallies all tell the same story.
void invariant(Driver& match) {
    const auto& world = world_of(match);
    const auto& board = world.board();
    std::vector<std::pair<std::int64_t, std::size_t>> holdings(world.players().size());
    for (int index = 0; const Bot& each : world.bots()) {
        BOOST_REQUIRE(each.alive && each.is_master() == (index < std::ssize(holdings)));
        BOOST_REQUIRE(board[each.at].code == each.tile().code && board.occupant(each.at) == index++);
        holdings[each.player].first += each.is_master() ? 0 : 1;
        holdings[each.player].second += each.properties.text().size() + (each.is_master() ? 0 : each.name.size());
    }
    for (int index = 0; const auto& player : world.players())
        BOOST_REQUIRE(holdings[index++] == std::pair(player.minis, player.stored_bytes) && player.minis <= 12);
    const worlds::Metrics counted = world.metrics();
    for (worlds::PlayerId player = 0; const worlds::NamedValues& metrics : counted.players) {
        std::int64_t unexplained = -match.setup().settings.integer("start_energy");
        std::int64_t minis = 0;
        for (const Bot& each : world.bots()) unexplained += each.player == player ? each.energy : 0;
        for (const auto& [name, value] : metrics) {
            if (name.starts_with("energy_"))
                unexplained -= std::get<std::int64_t>(value);
            else
                minis += (name == "minis_spawned" ? 1 : -1) * std::get<std::int64_t>(value);
        }
        BOOST_REQUIRE(unexplained == 0 && minis == holdings[player++].first);
    }
    for (int index = 0; const auto& beast : world.beasts()) {
        BOOST_REQUIRE(board[beast.at].is(beast.kind) && board.occupant(beast.at) == index++);
        BOOST_REQUIRE(beast.energy > 0 || world.rule_set().beasts_age);
    }
    BOOST_REQUIRE_EQUAL(board.count('B') + board.count('b'), std::ssize(world.beasts()));
    auto cells = std::ssize(world.bots());
    for (const char thing : std::string_view("_WPpBb")) cells += board.count(thing);
    BOOST_REQUIRE_EQUAL(cells, board.width() * board.height());
    BOOST_REQUIRE(match.world().progress().turns_played == 0 || board.count('P') == 60);
}

worlds::Setup crowd(const std::string& rule_set) {
    worlds::Setup setup = setup_of(rules(), 6,
                                   {rule_set, "width=40", "height=43", "zugars=60", "toxifera=40", "fluppets=30",
                                    "snorgs=30", "max_slaves=12", "start_energy=5000"});
    setup.turn_limit = 60;
    return setup;
}

} // namespace

BOOST_AUTO_TEST_SUITE(botwar_steps)

BOOST_AUTO_TEST_CASE(a_match_is_a_welcome_a_react_in_each_even_step_and_a_goodbye) {
    worlds::Setup setup =
        setup_of(rules(), 1, {"max_slaves=7", "start_energy=1000000000000000", "snorgs=0", "fluppets=0"});
    setup.names = {"a(b)=c,d|\n"};
    setup.turn_limit = 3;
    Driver match(rules(), setup);
    BOOST_TEST(match.requests(0) == "Welcome(name=a_b__c_d__,apocalypse=3,round=0,maxslaves=7)\n");
    match.play({"Spawn()|nonsense"});
    BOOST_TEST(match.report().refusals(0).count == 0);
    for (const char* time : {"0", "not due", "2"}) {
        BOOST_TEST(told(match, 0, "time") == time);
        step(match);
    }
    BOOST_TEST(match.requests(0) == "Goodbye(energy=1000000000000000)\n");
}

BOOST_AUTO_TEST_CASE(a_late_player_s_first_answers_count_and_a_busy_one_keeps_its_news) {
    Driver match = scene({{10, 10, "01"}});
    step(match, {{0, "Spawn(direction=0:1,energy=200)|Move(direction=1:0)"}});
    step(match);
    match.resolve({absent(busy)});
    step(match);
    BOOST_TEST(told(match, 0, "collision") == "1:0");
    worlds::Reply partial = answers("Move(direction=0:-1)");
    partial.attendance = late;
    match.resolve({partial});
    BOOST_TEST((bot(match, 0).at.y == 9 && bot(match, 2).at.y == 11));
    BOOST_TEST(!bot(match, 0).properties.collision().has_value());
}

BOOST_AUTO_TEST_CASE(dropped_players_stay_on_the_board_and_rank_last_with_later_drops_first) {
    Driver match = scene({{10, 10, "01234"}});
    match.resolve({absent(gone), {}, answers("Spawn()")});
    match.resolve({{}, absent(gone)});
    BOOST_TEST(match.requests(0) + match.requests(1) == "");
    BOOST_TEST(contains(told(match, 2, "view"), "mmMmm"));
    const std::vector<worlds::Standing> expected{{5, 1000}, {4, 1000}, {3, 900}, {1, 1000}, {1, 1000}};
    BOOST_CHECK(match.world().standings() == expected);
}

BOOST_AUTO_TEST_CASE(random_play_keeps_the_rules) {
    for (const std::string& rule_set : rule_sets) check_random_play(rules(), crowd(rule_set), plausible, invariant, 6);
}

// A change to these numbers breaks recorded matches, and needs a new Rules::version.
BOOST_AUTO_TEST_CASE(fixed_playthroughs_keep_their_digests) {
    const auto digests = [](int version) {
        std::string text;
        for (const std::string& rule_set : rule_sets) {
            worlds::Setup setup = crowd(rule_set);
            setup.rules_version = version;
            text += fmt::format("{:016x} ", digest_of_playthrough(rules(), setup, plausible));
        }
        return text;
    };
    BOOST_TEST(rules().version == 2);
    BOOST_TEST(digests(1) == "467e1620efc9e287 b958035ae6bfc5b0 ");
    BOOST_TEST(digests(2) == "3b589b13b27a99e0 b958035ae6bfc5b0 ");
}

BOOST_AUTO_TEST_SUITE_END()
