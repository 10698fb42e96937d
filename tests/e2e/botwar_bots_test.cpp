#include "tests/harness/play.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/ranges.h>

using namespace testing;

namespace {

constexpr const char* idler = "yes ''";
constexpr const char* sources = ARENA_SOURCE_DIR "/bots/botwar";

/// No timeout, so that a loaded machine plays the same match.
boost::json::value play(const Words& arguments, int steps, int seed = 1) {
    return arena_json(Words{"play", "botwar", "--timeout", "0", "--log-dir", "logs", "--turns", fmt::to_string(steps),
                            "--seed", fmt::to_string(seed)} +
                      arguments);
}

/// Plays on an empty board with the scene at its top left. Nothing grows, and beasts stand still.
boost::json::value play_scene(Words scene, int steps, Words arguments) {
    constexpr std::size_t side = 40;
    scene.resize(side);
    for (auto& row : scene) row.resize(side, '_');
    write_file("scene.map", fmt::format("{}\n", fmt::join(scene, "\n")));
    for (const char* setting : {"zugars=0", "toxifera=0", "fluppets=0", "snorgs=0", "beasts_move=false"})
        arguments = arguments + Words{"--set", setting};
    return play(arguments + Words{"--map", "scene.map"}, steps);
}

double energy(const boost::json::value& result, int seat = 0) {
    return number_at(result, fmt::format("/players/{}/score", seat));
}

/// Runs Perl that has every function of Botwar.pm.
Finished with_module(const std::string& code, std::string_view input) {
    return run({"perl", "-I", sources, "-e", "use v5.36; use Botwar '/./';" + code}, input);
}

/// A React whose view is 5 x 5.
std::string react(const Words& rows = {"_____", "_____", "__S__", "_____", "_____"}, std::string_view more = {}) {
    return fmt::format("React(generation=1,name=a,time=7,energy=-3,slaves=2,view={}{})\n", fmt::join(rows, ""), more);
}

/// The offsets that an expression gives for such a view.
std::string offsets(std::string_view expression, const Words& rows) {
    return with_module(fmt::format("play(sub ($bot) {{ print join ' ', map {{ join ':', @$_ }} {}; () }})", expression),
                       react(rows))
        .err;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(bundled_botwar_bots, Scratch)

BOOST_AUTO_TEST_CASE(the_forager_takes_the_shortest_way_round_poison_and_walls) {
    const Words scene = {"WWWWWWW", "W0p_pPW", "W_p_p_W", "W_____W", "WWWWWWW"};
    BOOST_TEST(energy(play_scene(scene, 10, {"@forager"})) == 1000);
    BOOST_TEST(energy(play_scene(scene, 12, {"@forager"})) == 1100);
}

BOOST_AUTO_TEST_CASE(the_forager_leaves_food_that_a_snorg_guards_and_bumps_into_nothing) {
    const Words scene = {"WWWWWWWWW", "W0_Pb__BW", "W___p___W", "W_______W", "WWWWWWWWW"};
    BOOST_TEST(energy(play_scene(scene, 200, {"@forager"})) == 1200);
    BOOST_TEST(!contains(read_file("logs/0-forager.in"), "collision="));
}

BOOST_AUTO_TEST_CASE(the_raiders_gatherers_bring_their_food_home_by_the_end) {
    Words scene(12, "WPPPPPPPPPPW");
    scene.front() = scene.back() = "WWWWWWWWWWWW";
    scene[5][5] = '0';
    const double gained = energy(play_scene(scene, 200, {"@raider"})) - 1000;
    const double food = 99 * 100;
    const double upkeep = 10 * 200 / 4.0;
    BOOST_TEST(gained >= food - upkeep);
    BOOST_TEST(contains(read_file("logs/0-raider.out"), "delivering"));
}

BOOST_AUTO_TEST_CASE(the_raiders_missiles_take_an_enemys_energy) {
    const auto result = play_scene({"0______1"}, 100, {"@raider", idler});
    BOOST_TEST(energy(result, 1) < 800);
    BOOST_TEST(contains(read_file("logs/0-raider.out"), "Explode("));
}

BOOST_AUTO_TEST_CASE(the_raider_uses_every_command_and_wins_without_errors_under_both_rule_sets) {
    for (const char* rules : {"rules=documented", "rules=original"}) {
        const auto result = play({"@raider", "@forager", "--set", rules}, 500);
        BOOST_TEST(energy(result, 0) > energy(result, 1));
        for (const std::string seat : {"/players/0/", "/players/1/"}) {
            BOOST_TEST(text_at(result, seat + "status") == "ok");
            BOOST_TEST(number_at(result, seat + "errors") == 0);
        }
        BOOST_TEST(read_file("logs/0-raider.err") + read_file("logs/1-forager.err") == "");
        const auto answers = read_file("logs/0-raider.out");
        for (const char* opcode : {"Move", "Spawn", "Set", "Explode", "Say", "Status", "MarkCell", "DrawLine", "Log"})
            BOOST_TEST(contains(answers, fmt::format("{}(", opcode)), opcode);
        BOOST_TEST(!contains(read_file("logs/0-raider.in"), "slaves=21"));
    }
}

BOOST_AUTO_TEST_CASE(a_seed_repeats_every_answer) {
    const auto answers = [](int seed) {
        play({"@raider", "@forager"}, 150, seed);
        return read_file("logs/0-raider.out") + read_file("logs/1-forager.out");
    };
    const auto first = answers(3);
    BOOST_TEST((first == answers(3)));
    BOOST_TEST((first != answers(4)));
}

BOOST_AUTO_TEST_CASE(the_module_types_the_messages_and_keeps_printing_out_of_the_answers) {
    const auto finished = with_module(
        R"(play(sub ($bot) { say "@$bot{qw(time energy)} @{$bot->{master}} @{$bot->{collision}} @{[%{$bot->{memory}}]}",
                                 " $bot->{match}{apocalypse}"; move($bot->{master}) },
                welcome => sub ($match) { say $match->{name} }, goodbye => sub ($end) { say $end->{energy} }))",
        "Welcome(name=A,apocalypse=9,round=0)\n" + react({"S"}, ",master=-4:2,collision=0:1,role=x") +
            "Goodbye(energy=5)\n");
    BOOST_TEST(finished.out == "\nMove(direction=-4:2)\n\n");
    BOOST_TEST(finished.err == "A\n7 -3 -4 2 0 1 role x 9\n5\n");
}

BOOST_AUTO_TEST_CASE(the_module_keeps_text_from_becoming_commands) {
    const auto finished = with_module(
        R"perl(play(sub ($) { status("a)|Explode(size=2,\n\x{263a}"), undef, remember('k=' => [1, -2], gone => undef) }))perl",
        react());
    BOOST_TEST(finished.out == "Status(text=a]/Explode[size:2; \u263a)|Set(gone=,k:=1:-2)\n");
}

BOOST_AUTO_TEST_CASE(the_module_names_an_authors_mistake) {
    BOOST_TEST(contains(with_module("remember(energy => 1)", "").err, "'energy' is a reserved key at -e"));
    BOOST_TEST(contains(with_module("play(sub ($bot) { find($bot, 'food') })", react()).err, "'food' is none of"));
}

BOOST_AUTO_TEST_CASE(the_module_reads_the_view_and_finds_paths_within_it) {
    const Words view = {"P___W", "ppp__", "_pS_B", "ppp__", "S___b"};
    BOOST_TEST(offsets("find($bot, 'mini', 'wall')", view) == "-2:2 2:-2");
    BOOST_TEST(offsets("exits($bot)", view) == "1:0 1:-1");
    BOOST_TEST(offsets("steer($bot, [5, 9])", view) == "1:0");
    BOOST_TEST(offsets("path($bot, 'zugar')", view) == "1:-1 0:-2 -1:-2 -2:-2");
    BOOST_TEST(offsets("path($bot, 'zugar', [30, 0])", view) == "1:0 2:0");
    BOOST_TEST(offsets("path($bot, [-2, 0]), [9, 9]", view) == "9:9");
}

BOOST_AUTO_TEST_SUITE_END()
