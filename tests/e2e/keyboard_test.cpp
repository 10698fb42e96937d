// Playing as @human, and seeking in a replay.

#include "tests/e2e/game_files.hpp"
#include "tests/harness/play.hpp"
#include "tests/harness/terminal.hpp"

#include <boost/test/unit_test.hpp>

#include <csignal>
#include <thread>

using namespace testing;

namespace {

const Words play_8d{ARENA_BINARY, "play", "8d", "--seed", "7", "--record", "match.replay"};
const Words duel = play_8d + Words{"--map", "duel.toml", "--set", "fill=0", "--set", "damage_max=20"};

void write_duel(int own_health = 100) {
    write_file("duel.toml", fmt::format("[[bots]]\nteam = 0\nat = [0,0,0,0,0,0,0,0]\nhealth = {}\n"
                                        "[[bots]]\nteam = 1\nat = [2,0,0,0,0,0,0,0]\nhealth = 30\n",
                                        own_health));
}

void expect(Terminal& terminal, std::string_view keys, std::string_view text) {
    terminal.press(keys);
    const bool shown = terminal.shows(text);
    BOOST_TEST_REQUIRE(shown, text << " is not in\n" << terminal.screen());
}

void leave(Terminal& terminal) {
    terminal.press("q");
    BOOST_TEST(terminal.exit_code() == 0);
    BOOST_TEST(terminal.is_restored());
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(keyboard, Scratch)

BOOST_AUTO_TEST_CASE(a_person_plays_a_game_file_by_typing_lines_and_is_not_shown_the_referees_picture) {
    Terminal terminal({ARENA_BINARY, "play", sums_game(), "@human", saying("1"), "--seed", "77", "--timeout", "0",
                       "--record", "match.replay"});
    expect(terminal, "", "77 3");
    expect(terminal, "\x1bOCq?\n", "Refused: no number");
    BOOST_TEST(contains(terminal.screen(), "77 3"), "what fits was scrolled away");
    terminal.press("2.25\n");
    BOOST_TEST_REQUIRE(terminal.shows("turn 3/3"));
    BOOST_TEST(!contains(terminal.output(), "a note"));
    expect(terminal, "\x1bOA\n", "You win");
    BOOST_TEST(terminal.shows("4.5"));
    leave(terminal);
    BOOST_TEST(run_arena({"replay", "match.replay", "--verify"}).code == 0);
    BOOST_TEST(number_at(arena_json({"replay", "match.replay"}), "/players/0/score") == 4.5);
}

BOOST_AUTO_TEST_CASE(a_person_types_answers_of_several_lines_also_ahead_of_a_slow_rival) {
    const std::string game = game_with(R"(open $log, '>', '../heard'; <STDIN>;
        for $ask ('"player":1,"send":"go\\n"', '"player":0,"send":"two\\n","lines":2', '"player":0,"send":""',
                  '"player":0,"send":"many\\n","until":"done"', '"player":0,"send":"gtp\\n","until":""') {
            print qq({"ask":[{$ask}]}\n); print $log scalar <STDIN>;
        }
        close $log; print qq({"end":"over","ranks":[2,1]}\n);)");
    Terminal terminal(
        {ARENA_BINARY, "play", game, "@human", saying("1", "until [ -e go ]; do sleep 0.05; done"), "--timeout", "0"});
    expect(terminal, "Qd4", "> Qd4");
    terminal.press("\n");
    write_file("go", "");
    expect(terminal, "", "line 2 of 2");
    expect(terminal, "\nblind\n", "the last line begins with done");
    expect(terminal, "a\ndone 3\n", "an empty line ends the answer");
    expect(terminal, "= e4\n\n", "You rank 2 of 2");
    leave(terminal);
    for (const char* lines : {R"(["Qd4",""])", R"(["blind"])", R"(["a","done 3"])", R"(["= e4",""])"})
        BOOST_TEST(contains(read_file("heard"), lines), lines << " is not in " << read_file("heard"));
}

BOOST_AUTO_TEST_CASE(a_person_plays_the_old_protocol_and_can_quit_a_match_that_goes_on_without_them) {
    const std::string game = game_with(R"(<STDIN>; print "###Input 0\nhello\n###Output 0 1\n"; <STDIN>;
        while (1) { print "###Input 1\ngo\n###Output 1 1\n"; defined <STDIN> or exit })",
                                       "protocol = 'brutaltester-old'\n");
    Terminal terminal({ARENA_BINARY, "play", game, "@human", saying("1"), "--timeout", "0"});
    expect(terminal, "", "hello");
    expect(terminal, "hi\n", "waiting for the others");
    expect(terminal, "\x1b", "or q to quit");
    leave(terminal);
    BOOST_TEST(terminal.shows("Quit after turn"));
}

BOOST_AUTO_TEST_CASE(a_protocol_that_cannot_wait_for_a_person_says_why) {
    write_file("engine.game.toml", "protocol = 'scores'\nreferee = 'true {bots}'\n");
    BOOST_TEST(contains(refusal_of({"play", "engine.game.toml", "@human", "cat"}), "keeps their time itself"));
    write_file("case.game.toml", "protocol = 'solver'\nreferee = 'true {bot1} {seed}'\nseeds = [1, 2]\n");
    BOOST_TEST(contains(refusal_of({"play", "case.game.toml", "@human"}), "no turns to take"));
}

BOOST_AUTO_TEST_CASE(a_person_gives_every_8d_command_sees_only_what_is_sent_and_the_match_verifies) {
    write_duel();
    Terminal terminal(duel + Words{"@human", "echo secret >&2; yes WAIT", "--name", "me", "--name", "rival"});
    expect(terminal, "", "your move");
    expect(terminal, "?", "PLACE (drop)");
    expect(terminal, "?I", "MOVE I-: the cell is outside the world");
    expect(terminal, "si", "Two steps I+");
    BOOST_TEST(terminal.shows("team 1: 30"));
    expect(terminal, "dquiz\x7ft\nj", "PLACEquit J+");
    expect(terminal, "wj", "MOVE J+: the cell is filled");
    expect(terminal, "aj :jump q\n", "not a command");
    expect(terminal, "v", "ENVIRONS");
    expect(terminal, "vii", "team 1: 10");
    for (const char* hidden : {"secret", "rival", "hits"}) BOOST_TEST(!contains(terminal.output(), hidden), hidden);
    expect(terminal, "i", "You win");
    leave(terminal);
    BOOST_TEST(terminal.shows("me wins after 10 turns"), terminal.screen());
    BOOST_TEST(run_arena({"replay", "match.replay", "--verify"}).code == 0);
    BOOST_TEST(number_at(arena_json({"replay", "match.replay"}), "/players/0/errors") == 3);
}

BOOST_AUTO_TEST_CASE(a_person_sees_the_schedule_of_the_zone_and_only_the_coordinates_that_an_edge_gave_away) {
    write_file("duel.toml", "side = 5\n[[bots]]\nteam = 0\nat = [1,2,2,2,2,2,2,2]\n"
                            "[[bots]]\nteam = 1\nat = [2,2,2,2,2,2,2,1]\n");
    Terminal terminal(duel + Words{"@human", "yes WAIT", "--set", "rules=contest", "--turns", "128"});
    expect(terminal, "", "I closes to 1-3 in 3 turns");
    BOOST_TEST(eventually([&] { return occurrences(terminal.screen(), "?     ·") == 8; }), terminal.screen());
    expect(terminal, "I", "You will be outside the safe zone: I closes to 1-3 in 2 turns");
    BOOST_TEST(terminal.shows("△0    -1"), terminal.screen());
    expect(terminal, "  ", "You are outside the safe zone");
    BOOST_TEST(terminal.shows("Health 100"));
    expect(terminal, " ", "Health 95");
    expect(terminal, "i", "1     ·");
    BOOST_TEST(terminal.shows("Safe I=1-3 JKLMNOP=any"));
    BOOST_TEST(terminal.lacks("outside"), terminal.screen());
    terminal.press("q");
}

BOOST_AUTO_TEST_CASE(a_person_is_a_team_of_one_and_costs_no_bot_any_time) {
    Terminal terminal(play_8d + Words{"@walker", "@HUMAN", "--turns", "3", "--timeout", "700", "--time-budget", "60"});
    expect(terminal, "", "ID:4");
    expect(terminal, " ", "turn 2/3");
    std::this_thread::sleep_for(std::chrono::seconds(1));
    expect(terminal, " ", "turn 3/3");
    expect(terminal, " ", "You rank 2 of 2");
    leave(terminal);
    const auto result = arena_json({"replay", "match.replay"});
    for (const char* pointer : {"/players/0/skips", "/players/1/skips"}) BOOST_TEST(number_at(result, pointer) == 0);
    BOOST_TEST(contains(run_arena({"replay", "match.replay", "--feed", "5"}).err, "0 to 3 (walker), 4 (human)"));
}

BOOST_AUTO_TEST_CASE(the_match_plays_on_after_the_person_dies) {
    write_duel(1);
    write_file("duel.toml", read_file("duel.toml") + "[[bots]]\nteam = 2\nat = [2,2,2,2,0,0,0,0]\n");
    Terminal terminal(duel + Words{"@human", "echo WAIT; yes ATTACK I-", "yes WAIT"});
    // Keys that are typed ahead of a slow bot are dropped.
    expect(terminal, "", "your move");
    expect(terminal, "i", "turn 2/1000");
    expect(terminal, " ", "You rank 3 of 3");
    BOOST_TEST(terminal.shows("You died"));
    BOOST_TEST(terminal.shows("turn 1000/1000"));
    leave(terminal);
}

BOOST_AUTO_TEST_CASE(a_botwar_master_moves_and_spawns_and_its_mini_bots_fly_by_themselves) {
    std::string map;
    for (int row = 0; row < 40; ++row) map += (row == 20 ? "W0P_____W" : "_________") + std::string(31, '_') + '\n';
    write_file("yard.txt", map);
    Words command{ARENA_BINARY, "play",    "botwar", "@human",   "--map",
                  "yard.txt",   "--turns", "60",     "--record", "match.replay"};
    for (const char* kind : {"zugars=0", "toxifera=0", "fluppets=0", "snorgs=0"})
        command = command + Words{"--set", kind};
    Terminal terminal(command);
    expect(terminal, "sh", "No spawn: that cell is not empty");
    expect(terminal, "h", "stunned");
    expect(terminal, "l", "Energy 1090");
    expect(terminal, "sl", "mini-bots 1");
    expect(terminal, ":Jump()\n", "Jump()");
    expect(terminal, "yubn" + std::string(30, ' '), "You score 10");
    leave(terminal);
    BOOST_TEST(run_arena({"replay", "match.replay", "--verify"}).code == 0);
    BOOST_TEST(contains(run_arena({"replay", "match.replay", "--events"}).out, "absorb"));
}

BOOST_AUTO_TEST_CASE(a_person_can_quit_or_be_interrupted_at_any_size) {
    for (const char* game : {"8d", "botwar"}) {
        Terminal terminal({ARENA_BINARY, "play", game, "@human"});
        expect(terminal, "", "your move");
        terminal.resize(1, 1);
        terminal.press(":abc");
        terminal.resize(100, 40);
        expect(terminal, "", "Answer: abc");
        kill(terminal.pid(), SIGINT);
        BOOST_TEST(terminal.exit_code() == 128 + SIGINT);
        BOOST_TEST(terminal.is_restored());
    }
    Terminal terminal(play_8d + Words{"@human", "sleep 100", "--timeout", "0"});
    expect(terminal, "", "waiting for the others");
    leave(terminal);
    BOOST_TEST(terminal.shows("not scored"));
}

BOOST_AUTO_TEST_CASE(a_person_is_refused_where_there_is_no_keyboard_for_one) {
    BOOST_TEST(contains(refusal_of({"play", "8d", "@human", "@walker"}), "needs a terminal"));
    BOOST_TEST(contains(refusal_of({"play", "8d", "@human", "--json"}), "--json"));
    BOOST_TEST(contains(refusal_of({"play", "8d", "@human", "--no-tui"}), "--no-tui"));
    BOOST_TEST(contains(refusal_of({"play", "8d", "@human", "@Human"}), "more than once"));
    BOOST_TEST(contains(refusal_of({"batch", "8d", "@human", "@walker", "--keep-going"}), "only in 'arena play'"));
    BOOST_TEST(contains(refusal_of({"check", "8d", "@human"}), "only in 'arena play'"));
    BOOST_TEST(contains(refusal_of({"play", "halite", "@human", "cat"}), "no keyboard play"));
    BOOST_TEST(contains(refusal_of({"bot", "8d", "human"}), "only in 'arena play'"));
    write_duel();
    write_file("duel.toml", read_file("duel.toml") + "[[bots]]\nteam = 0\nat = [2,2,2,2,0,0,0,0]\n");
    Terminal terminal(duel + Words{"@human", "@walker"});
    BOOST_TEST(terminal.exit_code() == 2);
    BOOST_TEST(terminal.shows("team of one"));
}

BOOST_AUTO_TEST_CASE(a_replay_seeks_both_ways_and_stays_open_at_its_end) {
    const std::string counter = R"(perl -e '$|=1; /^HEALTH/ and print "PLACEt", ++$n, " I+\n" while <STDIN>')";
    arena_json({"play", "8d", counter, "--set", "team_size=1", "--turns", "300", "--timeout", "0", "--record",
                "match.replay"});
    Terminal terminal({ARENA_BINARY, "replay", "match.replay", "--paused"});
    expect(terminal, "", "turn 0/300");
    const std::pair<const char*, int> moves[] = {
        {"...", 3}, {",", 2},  {"]]", 22},       {"}", 52},
        {"[", 42},  {"{", 12}, {"g1x23\n", 123}, {"g99999999999999999999\n", 300},
        {",", 299}, {"<.", 1}, {">", 300}};
    for (const auto& [keys, turn] : moves) {
        expect(terminal, keys, fmt::format("turn {}/300", turn));
        expect(terminal, "", fmt::format("says PLACEt{} I+", turn));
    }
    expect(terminal, "<", "turn 0/300");
    expect(terminal, "0 ", "game over");
    expect(terminal, "z,", "turn 299/300");
    leave(terminal);
    BOOST_TEST(terminal.shows("300 turns"));
}

BOOST_AUTO_TEST_CASE(a_replay_that_is_cut_off_plays_as_far_as_it_goes_and_says_so) {
    {
        Terminal terminal({ARENA_BINARY, "play", "botwar", "@human", "--record", "match.replay"});
        expect(terminal, "  :Say(text=hi)\n", "turn 7/5000");
        leave(terminal);
    }
    Terminal terminal({ARENA_BINARY, "replay", "match.replay"});
    expect(terminal, "", "the recording stops here");
    BOOST_TEST(terminal.shows("cut off"));
    expect(terminal, "<", "turn 0/6"); // The seventh was waiting for its answer.
    expect(terminal, ">", "says Say(text=hi)");
    leave(terminal);
}

BOOST_AUTO_TEST_SUITE_END()
