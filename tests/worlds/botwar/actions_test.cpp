#include "tests/worlds/botwar/scene.hpp"

using namespace testing;
using namespace testing::botwar;

namespace {

const std::string go_right = "Move(direction=1:0)";
const std::string go_left = "Move(direction=-1:0)";

/// For step 0, whose decay leaves the child with that energy.
std::string spawn(std::string_view direction, int energy) {
    return fmt::format("Spawn(direction={},energy={})", direction, energy + 1);
}

std::size_t bot_count(const Driver& match) { return world_of(match).bots().size(); }
std::int64_t errors(const Driver& match) { return match.report().refusals(0).count; }

} // namespace

BOOST_AUTO_TEST_SUITE(botwar_actions)

BOOST_AUTO_TEST_CASE(masters_and_mini_bots_meet_things_alike) {
    struct Meeting {
        std::string_view thing;
        int documented;
        int original;
        bool enters;
    };
    const std::vector<Meeting> meetings{{"_", 0, 0, true},     {"P", 100, 100, true}, {"p", -100, -100, true},
                                        {"B", 200, 200, true}, {"b", -150, 0, false}, {"W", -10, 0, false}};
    for (const std::string& rule_set : rule_sets) {
        for (const auto& [thing, documented, original, enters] : meetings) {
            BOOST_TEST_INFO_SCOPE(rule_set << ", " << thing);
            Driver match = scene({{10, 10, "0"}, {11, 10, thing}, {11, 11, thing}}, {rule_set});
            step(match, {{0, spawn("0:1", 499)}});
            step(match);
            step(match, {{0, go_right}, {1, go_right}});
            for (const int index : {0, 1}) {
                BOOST_TEST(bot(match, index).energy ==
                           500 - index + (rule_set == rule_sets[0] ? documented : original));
                BOOST_TEST(bot(match, index).at.x == (enters ? 11 : 10));
                BOOST_TEST(bot(match, index).properties.collision().has_value() == !enters);
            }
            BOOST_TEST(world_of(match).beasts().size() == (thing == "b" ? 2U : 0U));
            for (const auto& snorg : world_of(match).beasts())
                BOOST_TEST(snorg.energy == (rule_set == rule_sets[0] ? 850 : 849));
        }
    }
}

BOOST_AUTO_TEST_CASE(bots_meet_by_their_kinds_and_owners) {
    struct Meeting {
        std::string_view row;
        std::map<int, std::string> first;
        std::map<int, std::string> then;
        std::string_view outcome; ///< Each bot's x and energy, with ! after a bonk.
    };
    const std::string right = spawn("1:0", 199);
    const std::vector<Meeting> meetings{
        {"01", {}, {{0, go_right}}, "10:1000! 11:1000 "},
        {"0", {{0, right}}, {{0, go_right}}, "11:999 "},
        {"0", {{0, right}}, {{1, go_left}}, "10:999 "},
        {"0_1", {{0, right}}, {{2, go_right}}, "10:800 12:1150 "},
        {"0_1", {{0, right}}, {{1, go_left}}, "10:800 11:1150 "},
        {"0__1", {{0, right}, {1, spawn("-1:0", 199)}}, {}, "10:800 13:800 "},
        {"0", {{0, spawn("1:0", 399)}}, {{1, "Spawn(direction=1:0)|" + go_right}}, "10:600 11:299! 12:100 "}};
    for (const std::string& rule_set : rule_sets) {
        for (auto [row, first, then, outcome] : meetings) {
            Driver match = scene({{10, 10, row}}, {rule_set});
            step(match, first);
            step(match);
            if (row == "0__1") then[2] = bot(match, 2).player == 0 ? go_right : go_left; // Either may be the older.
            step(match, then);
            std::string seen;
            for (const Bot& each : world_of(match).bots())
                seen += fmt::format("{}:{}{} ", each.at.x, each.energy, each.properties.collision() ? "!" : "");
            BOOST_TEST(seen == outcome);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_wall_stuns_for_four_steps_and_the_rest_of_the_answer_still_runs) {
    Driver match = scene({{10, 10, "0_W"}});
    step(match, {{0, spawn("1:0", 200)}});
    step(match, {{1, go_right + "|Set(a=1)"}});
    for (int time = 2; time <= 5; ++time, step(match)) BOOST_TEST(told(match, 1, "time") == "not due");
    BOOST_TEST(told(match, 1, "collision") == "1:0");
    BOOST_TEST(told(match, 1, "a") == "1");
    step(match);
    BOOST_TEST(told(match, 1, "collision") == "absent");
}

BOOST_AUTO_TEST_CASE(a_snorg_dies_on_its_seventh_bite_or_in_the_original_at_the_next_decay) {
    for (const std::string& rule_set : rule_sets) {
        Driver match = scene({{10, 10, "0b"}}, {rule_set});
        step(match);
        for (int bite = 1; bite <= 7; ++bite) {
            step(match);
            BOOST_TEST(world_of(match).beasts().size() == 1U);
            step(match, {{0, go_right}});
        }
        BOOST_TEST(world_of(match).beasts().empty() == (rule_set == rule_sets[0]));
        BOOST_TEST(bot(match, 0).energy == (rule_set == rule_sets[0] ? -50 : 1000));
        wait_until(match, 17);
        BOOST_TEST(world_of(match).beasts().empty());
    }
}

BOOST_AUTO_TEST_CASE(moves_and_spawns_wrap_and_only_the_original_reports_a_bonk_the_long_way) {
    for (const std::string& rule_set : rule_sets) {
        Driver match = scene({{0, 0, "0"}, {39, 0, "1"}}, {rule_set});
        step(match, {{0, spawn("-5:-7", 100)}, {1, "Move(direction=1:9)"}});
        BOOST_CHECK(bot(match, 2).at == (Offset{39, 39}));
        BOOST_CHECK(bot(match, 1).at == (Offset{0, 1}));
        Driver blocked = scene({{0, 0, "0"}, {39, 0, "1"}}, {rule_set});
        step(blocked, {{0, go_left + '|' + spawn("-1:-1", 100)}});
        step(blocked);
        BOOST_TEST(told(blocked, 0, "collision") == (rule_set == rule_sets[0] ? "-1:0" : "39:0"));
        BOOST_TEST(told(blocked, 2, "master") == "1:1");
    }
}

BOOST_AUTO_TEST_CASE(a_blast_follows_the_formula_and_pays_the_master) {
    for (const std::string& rule_set : rule_sets) {
        // The bomb is at 1:10. Master 1 is 3 away, and master 2 as far across the edge.
        Driver match = scene({{0, 10, "0_PW1"}, {38, 10, "2"}, {1, 9, "B"}, {1, 11, "b"}}, {rule_set});
        step(match, {{0, spawn("1:0", 100)}});
        step(match, {{3, "Explode()|Spawn()"}});
        const bool documented = rule_set == rule_sets[0];
        BOOST_TEST(bot_count(match) == 3U);
        BOOST_TEST(bot(match, 1).energy == 899);
        BOOST_TEST(bot(match, 2).energy == (documented ? 899 : 1000));
        BOOST_TEST(bot(match, 0).energy == 899 + (documented ? 101 + 101 + 200 + 203 : 101 + 200));
        BOOST_TEST(world_of(match).beasts().size() == (documented ? 1U : 2U));
        BOOST_TEST(world_of(match).board().count('P') == 1);
    }
}

BOOST_AUTO_TEST_CASE(a_blast_is_clamped_and_takes_no_more_than_a_bot_has) {
    for (const auto& [size, left] : {std::pair{-3, 1000}, {3, 0}, {10, 593}, {99, 593}}) {
        Driver match = scene({{10, 10, "0__1"}});
        step(match, {{0, spawn("1:0", 800)}, {1, "Explode()"}});
        step(match, {{2, fmt::format("Explode(size={})", size)}});
        BOOST_TEST(bot(match, 1).energy == left);
        BOOST_TEST(bot(match, 0).energy == 199 + 1000 - left);
    }
}

BOOST_AUTO_TEST_CASE(a_blast_is_as_weighty_as_its_harm_to_a_master_and_is_about_that_master) {
    using enum worlds::Weight;
    for (const auto& [size, weight] : {std::pair{2, minor}, {10, normal}, {3, major}}) {
        Driver match = scene({{10, 10, "0__1"}});
        step(match, {{0, spawn("1:0", 800)}});
        step(match, {{2, fmt::format("Explode(size={})", size)}});
        const worlds::Event& blast = match.report().events().at(0);
        BOOST_TEST((blast.weight == weight && blast.about().seat == (weight == minor ? 0 : 1)), size);
    }
}

BOOST_AUTO_TEST_CASE(a_bomb_in_debt_gives_energy_away_only_in_the_original) {
    for (const std::string& rule_set : rule_sets) {
        Driver match = scene({{10, 10, "0_pp__1"}}, {rule_set});
        step(match, {{0, spawn("1:0", 100)}});
        step(match, {{2, go_right}});
        step(match, {{2, go_right + "|Explode()"}});
        const int gift = rule_set == rule_sets[0] ? 0 : 101;
        BOOST_TEST(bot(match, 1).energy == 1000 + gift);
        BOOST_TEST(bot(match, 0).energy == 899 - gift);
    }
}

BOOST_AUTO_TEST_CASE(a_child_has_its_parameters_and_inherits_nothing) {
    Driver match = scene({{10, 10, "0"}});
    step(match, {{0, "Set(own=1)|Spawn(energy=1000,role=scout,time=9,blank=)"}});
    BOOST_TEST(bot(match, 0).energy == 0);
    const std::map<std::string, std::string> expected{{"name", "Slave_0"}, {"generation", "1"}, {"energy", "999"},
                                                      {"master", "-1:-1"}, {"slaves", "1"},     {"role", "scout"},
                                                      {"time", "1"},       {"own", "absent"},   {"blank", "absent"}};
    for (const auto& [key, value] : expected) BOOST_TEST(told(match, 1, key) == value);
    step(match, {{1, "Spawn(name=kid,energy=999)"}});
    BOOST_TEST(told(match, 2, "name") + told(match, 2, "generation") == "kid2");
    wait_until(match, 4);
    BOOST_TEST(told(match, 1, "energy") == "0");
    step(match);
    BOOST_TEST(bot(match, 1).name == "kid"); // Its parent has decayed.
}

BOOST_AUTO_TEST_CASE(a_refused_command_changes_nothing_and_is_no_error) {
    for (const std::string command : {"Spawn(energy=99)", "Spawn(energy=1001)", "Spawn(direction=0:0)",
                                      "Spawn(direction=1:0)", "Set(a=1,energy=5)", "Explode()", "Move()", "Nop()"}) {
        Driver match = scene({{10, 10, "0P"}});
        step(match, {{0, command + "|Status(text=)"}});
        BOOST_TEST((bot_count(match) == 1 && errors(match) == 0 && bot(match, 0).energy == 1000), command);
        BOOST_TEST(bot(match, 0).properties.text() == ",status=");
    }
    Driver match = scene({{10, 10, "0"}}, {"max_slaves=1"});
    step(match, {{0, spawn("1:0", 500)}});
    step(match, {{1, "Spawn()"}});
    BOOST_TEST(bot_count(match) == 2U);
}

BOOST_AUTO_TEST_CASE(a_repeated_opcode_runs_at_its_first_place_with_its_last_parameters) {
    Driver match = scene({{10, 10, "0"}});
    step(match, {{0, go_left + "||Spawn(direction=0:1)|" + go_right + "|Move(direction=up)|jump()"}});
    BOOST_CHECK(bot(match, 1).at == (Offset{11, 11}));
    BOOST_TEST(errors(match) == 2);
}

BOOST_AUTO_TEST_CASE(properties_are_stored_replaced_and_deleted_and_debug_is_never_sent) {
    Driver match = scene({{10, 10, "0"}});
    step(match, {{0, "Set(b=1,a=2,b=3,c=4,debug=x,collision=mine)|Log(text=y)"}});
    step(match);
    BOOST_TEST(bot(match, 0).properties.debug() == "x\ny");
    BOOST_TEST(told(match, 0, "debug") + told(match, 0, "collision") + told(match, 0, "b") == "absentmine3");
    step(match, {{0, "Set(a=,c=5=6)|Status()"}});
    BOOST_TEST(bot(match, 0).properties.text() == ",b=3,c=5,status=?!?");
    BOOST_TEST(bot(match, 0).properties.debug().empty());
}

BOOST_AUTO_TEST_CASE(a_player_stores_16_mib_and_not_a_byte_more) {
    Driver match = scene({{10, 10, "0"}});
    step(match, {{0, "Set(a=" + std::string((16 << 20) - 7, 'x') + ')'}});
    for (const auto& [command, refused] :
         {std::pair{"Set(b=12)", 1}, {"Spawn()", 1}, {"Set(b=1)", 0}, {"Status()", 1}, {"Set(a=)|Spawn()", 0}}) {
        step(match);
        step(match, {{0, command}});
        BOOST_TEST(errors(match) == refused, command);
    }
    BOOST_TEST(bot(match, 0).energy == 900);
}

BOOST_AUTO_TEST_CASE(a_blast_shows_for_20_steps_and_other_decorations_for_40) {
    Driver match = scene({{10, 10, "0"}});
    step(match, {{0, spawn("1:0", 100)}});
    step(match, {{1, "Say(text=abcdefghijklmnopqrstu)|MarkCell()|DrawLine(to=2147483647:1)|Explode()"}});
    BOOST_TEST(world_of(match).decorations().at(0).text == "abcdefghij");
    for (int time = 1; time <= 41; ++time, step(match)) {
        BOOST_TEST(world_of(match).blasts().size() == (time <= 20 ? 1U : 0U));
        BOOST_TEST(world_of(match).decorations().size() == (time <= 40 ? 3U : 0U));
    }
}

BOOST_AUTO_TEST_CASE(two_gains_of_one_step_show_as_one_figure) {
    Driver match = scene({{10, 10, "0"}});
    step(match, {{0, "Spawn(direction=1:0,energy=200)"}});
    wait_until(match, 2);
    step(match, {{0, "Spawn(direction=-1:0,energy=300)"}});
    step(match, {{1, "Move(direction=-1:0)"}, {2, "Move(direction=1:0)"}});
    std::vector<std::int64_t> figures;
    for (const auto& mark : world_of(match).decorations())
        if (mark.kind == worlds::botwar::Decoration::Kind::energy) figures.push_back(mark.amount);
    BOOST_TEST(figures == std::vector{bot(match, 0).energy - 500}, boost::test_tools::per_element());
}

BOOST_AUTO_TEST_CASE(energy_is_counted_by_its_source_and_mini_bots_by_their_fate) {
    Driver match = scene({{10, 10, "0PpBb"}, {13, 13, "1"}});
    for (int moves = 0; moves < 4; ++moves) {
        step(match, {{0, go_right}});
        step(match);
    }
    const std::string eaten = "energy_zugars=100 energy_fluppets=200 energy_toxifera=-100 energy_snorgs=-150";
    BOOST_TEST(metrics_of(match, 0) == eaten);
    step(match, {{0, spawn("0:1", 199)}});
    step(match, {{2, "Move(direction=0:-1)"}});
    step(match, {{0, spawn("0:1", 199)}});
    step(match, {{2, "Move(direction=0:1)"}});
    step(match, {{2, "Move(direction=0:1)"}});
    BOOST_TEST(metrics_of(match, 0) ==
               eaten + " energy_decay=-1 energy_lost_minis=-200 minis_spawned=2 minis_returned=1 minis_lost=1");
    BOOST_TEST(metrics_of(match, 1) == "energy_captures=150");
}

BOOST_AUTO_TEST_SUITE_END()
