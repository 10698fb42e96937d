#include "tests/harness/play.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>

#include <array>
#include <deque>

using namespace testing;

namespace {

using Json = boost::json::value;

/// For cases in which no bot is silent, so that a loaded machine cannot make one seem so.
const Words patient{"--timeout", "30000", "--exit-timeout", "30000"};
const Words hasty{"--timeout", "2000", "--startup-timeout", "2000", "--exit-timeout", "30000"};

/// Writes a good bot with one flaw: Perl that runs for each line read, and may change `$answer`.
std::string bot(const std::string& game, const std::string& name, const std::string& flaw,
                const std::string& ending = "") {
    const std::string answer = game == "8d" ? R"(/^HEALTH=/ ? "WAIT\n" : "")" : R"("Nop()\n")";
    write_file(name + ".pl",
               "$| = 1; while (<STDIN>) { $answer = " + answer + "; " + flaw + "; print $answer } " + ending + '\n');
    return name + ".pl";
}

Json check(const std::string& game, const Words& arguments, int code) {
    const Finished done = run_arena(Words{"check", game, "--json"} + arguments);
    BOOST_TEST(done.code == code, done.out << done.err);
    return boost::json::parse(done.out);
}

/// The only finding of the only bot.
Json finding(const std::string& game, const std::string& argument, const Words& limits = patient, int code = 3) {
    const Json findings = check(game, Words{argument} + limits, code).at_pointer("/bots/0/findings");
    BOOST_REQUIRE_MESSAGE(findings.as_array().size() == 1, argument << " has " << findings.as_array().size());
    return findings.at(0);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(check_command, Scratch)

BOOST_AUTO_TEST_CASE(the_bundled_bots_pass_with_no_warning) {
    for (const auto& [game, bots] : {std::pair{"8d", Words{"@walker", "@hunter", "@builder"}},
                                     std::pair{"botwar", Words{"@forager", "@raider"}}}) {
        const Json report = check(game, bots + patient, 0);
        BOOST_TEST(report.at("bots").as_array().size() == bots.size());
        for (const Json& each : report.at("bots").as_array()) {
            BOOST_TEST(each.at("findings").as_array().empty(), text_at(each, "/name"));
            BOOST_TEST(number_at(each, "/answers") > 20);
        }
    }
}

BOOST_AUTO_TEST_CASE(a_bot_that_does_not_start_fails_and_the_others_are_still_checked) {
    write_file("broken.pl", "die qq(no such module\\n);\n");
    for (const std::string game : {"8d", "botwar"}) {
        const Json report = check(game, Words{"./missing", "broken.pl", bot(game, "good", "")} + patient, 3);
        BOOST_TEST(text_at(report, "/bots/0/findings/0/kind") == "no_start");
        BOOST_TEST(text_at(report, "/bots/1/findings/0/kind") == "no_start");
        BOOST_TEST(text_at(report, "/bots/1/findings/0/stderr") == "no such module\n");
        BOOST_TEST(report.at_pointer("/bots/2/ok").as_bool());
        BOOST_TEST(!report.at("ok").as_bool());
    }
}

BOOST_AUTO_TEST_CASE(the_given_settings_hold_in_every_scene_that_they_fit) {
    const std::string frail = bot("8d", "frail", R"(die if $ENV{ARENA_SETTING_RULES} eq "contest" && /^ERROR/)");
    write_file("contest.toml", "rules = 'contest'\nside = 5\ndamage_min = 70\ndamage_max = 80\n");
    check("8d", Words{frail} + patient, 0);
    for (const Words& flags : {Words{"--set", "rules=contest"}, {"--config", "contest.toml"}})
        BOOST_TEST(text_at(finding("8d", frail, patient + flags), "/scene") == "refused commands");
    const std::string big = bot("8d", "big", "die if $ENV{ARENA_SETTING_SIDE} == 5");
    BOOST_TEST(text_at(finding("8d", big, patient + Words{"--set", "side=5"}), "/kind") == "crash");
    check("halite", Words{"@miner", "--set", "width=8"} + patient, 0);
    check("botwar", Words{"@forager", "--set", "width=60", "--set", "rules=original"} + patient, 0);
    BOOST_TEST(contains(refusal_of({"check", "8d", "./missing", "--set", "damage_min=70"}), "damage_max (60)"));
}

BOOST_AUTO_TEST_CASE(the_given_map_is_played_by_as_many_players_as_it_is_for) {
    std::string map;
    for (const std::string team : {"0", "1", "2"})
        map += "[[bots]]\nteam = " + team + "\nhealth = 777\nat = [" + team + ", 0, 0, 0, 0, 0, 0, 0]\n";
    write_file("three.toml", map);
    const Json found =
        finding("8d", bot("8d", "frail", "die if /^HEALTH=777/"), patient + Words{"--map", "three.toml"});
    BOOST_TEST(text_at(found, "/scene") == "the given map");
    write_file("bad.toml", map + "colour = 1\n");
    BOOST_TEST(contains(refusal_of({"check", "8d", "@walker", "--map", "bad.toml"}), "colour"));
    BOOST_TEST(contains(refusal_of({"check", "halite", "@miner", "--map", "three.toml"}), "takes no --map"));
}

BOOST_AUTO_TEST_CASE(not_flushing_is_told_from_not_answering_and_from_not_ending_the_line) {
    for (const std::string game : {"8d", "botwar"}) {
        const std::vector<std::pair<std::string, std::string>> flaws{
            {"no_flush", "$| = 0"}, {"missing_line", "next"}, {"no_line_end", "chomp $answer"}};
        std::deque<Running> checks; // Side by side, as each waits out the limit.
        for (const auto& [kind, flaw] : flaws)
            checks.emplace_back(Words{ARENA_BINARY, "check", game, "--json", bot(game, kind, flaw)} + hasty);
        for (std::size_t index = 0; index < flaws.size(); ++index)
            BOOST_TEST(text_at(boost::json::parse(checks[index].wait().out), "/bots/0/findings/0/kind") ==
                       flaws[index].first);
    }
}

BOOST_AUTO_TEST_CASE(a_bot_that_waits_for_a_missing_direction_is_not_told_to_flush) {
    const Json found =
        finding("8d", bot("8d", "counter", R"(if (/^ENV/) { <STDIN> for 1 .. 18; $answer = "WAIT\n" })"), hasty);
    BOOST_TEST(text_at(found, "/kind") == "missing_line");
    BOOST_TEST(text_at(found, "/trigger") == "a missing direction");
}

BOOST_AUTO_TEST_CASE(a_line_over_the_limit_is_a_fault) {
    BOOST_TEST(text_at(finding("8d", bot("8d", "wordy", "$answer &&= 'x' x 2e6")), "/kind") == "long_line");
}

BOOST_AUTO_TEST_CASE(debug_output_is_quoted_as_an_extra_line) {
    for (const std::string game : {"8d", "botwar"}) {
        const Json found = finding(game, bot(game, "chatty", R"($answer = "thinking\n$answer" if $answer)"));
        BOOST_TEST(text_at(found, "/kind") == "extra_line");
        BOOST_TEST(text_at(found, "/wrote/0") == "thinking");
        BOOST_TEST(contains(text_at(found, "/cure"), "standard error"));
        BOOST_TEST(text_at(finding(game, "yes ''"), "/kind") == "extra_line");
    }
    BOOST_TEST(text_at(finding("8d", bot("8d", "eager", R"($answer = "WAIT\n" if /^ERROR/)")), "/kind") ==
               "extra_line");
}

BOOST_AUTO_TEST_CASE(a_command_that_does_not_parse_is_a_fault_and_a_refused_one_is_not) {
    for (const std::string game : {"8d", "botwar"}) {
        const Json found = finding(game, bot(game, "typo", R"($answer &&= "Jump\n")"));
        BOOST_TEST(text_at(found, "/kind") == "bad_command");
        BOOST_TEST(text_at(found, "/wrote/0") == "Jump");
    }
    const Json report = check("8d", Words{bot("8d", "stubborn", R"($answer &&= "MOVE I+\n")")} + patient, 0);
    BOOST_TEST(number_at(report, "/bots/0/refused") > 0);
    check("botwar", Words{bot("botwar", "poor", R"x($answer = "Spawn(energy=1)||\n")x")} + patient, 0);
}

BOOST_AUTO_TEST_CASE(the_message_that_a_bot_trips_over_is_named) {
    const std::vector<std::array<std::string, 3>> cases{
        {"8d", "die if /^ERROR/", "ERROR"},
        {"8d", "die if /^..=/ && !$in; $in = 1 if /^ENV/; $in = 0 if /^STATS/", "the reply to LOOK"},
        {"8d", "$n = 0 if /^ENV/; die if $n++ != 17 && /^STATS/", "a missing direction"},
        {"8d", "die if /=B$/", "an empty label"},
        {"8d", "die if /=B.* .*=/", "a label with a space and an equals sign"},
        {"8d", "die if /.HEALTH=/", "a label that looks like a message"},
        {"8d", "die if /\\xff/", "a label that is not UTF-8"},
        {"8d", "die if length > 1000", "a very long label"},
        {"8d", "die if /\\r/", "a carriage return in a label"},
        {"8d", "die if /-BOT/", "the sight of another bot"},
        {"8d", "die if /^HEALTH=0/", "a health of 0"},
        {"8d", "die if /^DIED/", "DIED"},
        {"8d", "die if /^WIN!/", "WIN!"},
        {"botwar", "die if /^Welcome/", "Welcome"},
        {"botwar", "die if /^Goodbye/", "Goodbye"},
        {"botwar", R"x($answer = "Spawn()\n"; die if /generation=1/)x", "a mini-bot's React"},
        {"botwar", "die if /collision/", "the key collision"},
        {"botwar", "die if /status/", "a stored property"},
        {"botwar", "die if /^React.*energy=-/", "negative energy"},
    };
    for (const auto& [game, flaw, trigger] : cases) {
        const Json found = finding(game, bot(game, "frail", flaw));
        BOOST_TEST(text_at(found, "/kind") == "crash", flaw);
        BOOST_TEST(text_at(found, "/trigger") == trigger);
        BOOST_TEST(contains(text_at(found, "/stderr"), "frail.pl line 1"));
    }
}

BOOST_AUTO_TEST_CASE(what_cannot_cost_a_match_is_only_a_warning) {
    for (const char* flaw : {"die if /generation=1/", "die if /maxslaves/", "exit if /^Goodbye/"})
        BOOST_TEST(text_at(finding("botwar", bot("botwar", "plain", flaw), patient, 0), "/severity") == "warning");
}

BOOST_AUTO_TEST_CASE(failing_at_the_end_of_input_is_a_fault_and_being_slow_to_exit_a_warning) {
    for (const std::string game : {"8d", "botwar"}) {
        BOOST_TEST(text_at(finding(game, bot(game, "frail", "", "die")), "/kind") == "end_of_input");
        const std::string clingy = bot(game, "clingy", "", "sleep 600");
        const Json found = finding(game, clingy, {"--timeout", "30000"}, 0);
        BOOST_TEST(text_at(found, "/kind") == "end_of_input");
        BOOST_TEST(contains(text_at(found, "/title"), "200 ms"));
        BOOST_TEST(contains(text_at(found, "/cure"), "--exit-timeout"));
        const Json unchecked = check(game, {clingy, "--timeout", "30000", "--exit-timeout", "0"}, 0);
        BOOST_TEST(unchecked.at_pointer("/bots/0/findings").as_array().empty());
    }
}

BOOST_AUTO_TEST_CASE(a_bot_that_ends_lines_at_a_carriage_return_is_thrown_out_of_step) {
    const Json found =
        finding("8d", bot("8d", "splitter", R"($answer .= "WAIT\n" x grep { /^HEALTH=/ } /\r([^\r]*)/g)"));
    BOOST_TEST(text_at(found, "/kind") == "extra_line");
    BOOST_TEST(text_at(found, "/trigger") == "a carriage return in a label");
}

BOOST_AUTO_TEST_CASE(a_banner_that_passes_for_the_first_answer_is_the_line_at_fault) {
    const std::string banner = "echo NumLib 3.1 loaded; sleep 0.3; ";
    for (const auto& [game, command] : {std::pair<std::string, std::string>{"halite", ARENA_BINARY " bot halite miner"},
                                        {"botwar", "perl " + bot("botwar", "good", "")}}) {
        const Json found = finding(game, banner + command);
        BOOST_TEST(text_at(found, "/kind") == "extra_line");
        BOOST_TEST(contains(text_at(found, "/title"), "'NumLib 3.1 loaded'"));
        BOOST_TEST(number_at(found, "/turn") == 0);
    }
}

BOOST_AUTO_TEST_CASE(a_failure_on_a_map_that_is_not_square_is_a_warning) {
    write_file("square.sh",
               "perl -e '$| = 1; while (<STDIN>) { exit if /^40 32$/; print }' | " ARENA_BINARY " bot halite miner\n");
    const Json found = finding("halite", "square.sh", patient, 0);
    BOOST_TEST(text_at(found, "/scene") == "a wide map");
    BOOST_TEST(contains(text_at(found, "/cure"), "default settings"));
}

BOOST_AUTO_TEST_CASE(a_cause_that_is_already_named_gets_no_lesson_on_the_protocol) {
    write_file("broken.bots.toml", "[master\n");
    BOOST_TEST(text_at(finding("botwar", "broken.bots.toml"), "/cure") == "Mend that, and check again.");
    for (const std::string& game : game_names())
        for (const std::string wait : {"", "read line; "})
            BOOST_TEST(text_at(finding(game, wait + "echo no weights.bin >&2; exit 1"), "/cure") ==
                       "Mend the error that its standard error shows.");
}

BOOST_AUTO_TEST_CASE(a_bot_that_is_always_slow_fails_and_one_that_was_slow_once_passes) {
    const std::string pause = "select undef, undef, undef, 0.4";
    for (const std::string game : {"8d", "botwar"}) {
        const std::string slow = bot(game, "slow", pause + " if $answer && ++$n == 3");
        BOOST_TEST(text_at(finding(game, slow, {"--timeout", "500", "--exit-timeout", "30000"}), "/kind") == "slow");
        check(game,
              {bot(game, "unlucky", pause + " if $answer && ++$n == 3 && mkdir '" + game + "'"), "--timeout", "500"},
              0);
    }
}

BOOST_AUTO_TEST_CASE(ignoring_the_seed_is_a_warning) {
    for (const auto& [game, answer] : {std::pair{"8d", R"("PLACE$$ I+\n")"}, {"botwar", R"x("Say(text=$$)\n")x"}}) {
        const Json found = finding(game, bot(game, "moody", std::string("$answer &&= ") + answer), patient, 0);
        BOOST_TEST(text_at(found, "/kind") == "not_repeatable");
        BOOST_TEST(text_at(found, "/wrote/0") != text_at(found, "/wrote/1"));
    }
}

BOOST_AUTO_TEST_CASE(the_text_names_the_fault_the_line_and_the_cure_and_holds_no_escapes) {
    const Finished done =
        run_arena(Words{"check", "8d", bot("8d", "frail", R"(die "\e[2Joops" if /^ERROR/)")} + patient);
    BOOST_TEST(done.code == 3);
    for (const char* part : {"frail fails", "It stops on ERROR", "| ERROR\n", "oops", "ERROR comes before"})
        BOOST_TEST(contains(done.out, part), part << " in " << done.out);
    BOOST_TEST(!contains(done.out, "\x1b"));
}

BOOST_AUTO_TEST_SUITE_END()
