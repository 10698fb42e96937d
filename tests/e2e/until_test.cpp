#include "tests/e2e/batches.hpp"
#include "tests/e2e/game_files.hpp"

using namespace testing;

namespace {

/// One player is sent the turn's number in an ask with these further keys. The metric `heard` has all its answers.
std::string asking_game(const std::string& keys, int turns = 2) {
    return game_with("$keys = q(" + keys + R"(); use JSON::PP; <STDIN>;
        until ($reply->{last}) {
            $turn++; print qq({"ask": [{"player": 0, "send": "$turn\\n", $keys}]}\n);
            $reply = decode_json(scalar <STDIN>); $answer = $reply->{answers}[0]; @lines = @{$answer->{lines}};
            $heard .= "$answer->{status}(" . (@lines > 9 ? @lines . ' lines' : join('|', @lines)) . ')';
        }
        print encode_json({end => 'over', scores => [1], metrics => {heard => $heard}}), "\n";)",
                     "players = 1\nturn_limit = " + std::to_string(turns) + '\n');
}

const std::string uci = R"("until": "bestmove")";
const std::string gtp = R"("until": "")";

std::string heard_in(const boost::json::value& result) { return text_at(result, "/metrics/heard"); }

} // namespace

BOOST_FIXTURE_TEST_SUITE(until, Scratch)

BOOST_AUTO_TEST_CASE(an_answer_runs_to_the_line_that_begins_with_the_text) {
    const auto result = arena_json({"play", asking_game(uci), saying("bestmove $line", "echo a bestmove; echo")});
    BOOST_TEST(heard_in(result) == "answered(a bestmove||bestmove 1)answered(a bestmove||bestmove 2)");
}

BOOST_AUTO_TEST_CASE(an_empty_text_means_an_empty_line_also_with_crlf) {
    const auto result = arena_json({"play", asking_game(gtp), R"(while read n; do printf "= $n\r\n\r\n"; done)"});
    BOOST_TEST(heard_in(result) == "answered(= 1|)answered(= 2|)");
}

BOOST_AUTO_TEST_CASE(the_rest_of_a_late_answer_is_not_taken_for_the_next) {
    const std::string bot = saying("bestmove $line", "echo a; [ $line = 2 ] && sleep 1.4; echo b");
    const auto result = arena_json({"play", asking_game(uci, 3), bot, "--timeout", "1000", "--record", "r"});
    BOOST_TEST(heard_in(result) == "answered(a|b|bestmove 1)late(a)answered(a|b|bestmove 3)");
    BOOST_TEST(run_arena({"replay", "r", "--verify"}).code == 0);
    BOOST_TEST(run_arena({"replay", "r", "--feed", "0"}).out == "1\n2\n3\n");
    check_says(run_arena({"replay", "r", "--diff", "0", saying("bestmove $line", "echo c")}).out,
               "All 2 answers are the same");
}

BOOST_AUTO_TEST_CASE(an_answer_may_have_100000_lines_and_no_more) {
    const auto result =
        arena_json({"play", asking_game(uci), saying("bestmove", "seq $((99998 + line))"), "--timeout", "30000"});
    check_says(heard_in(result), "answered(100000 lines)gone(");
    check_says(text_at(result, "/players/0/detail"), "wrote 100000 lines without a line that begins with 'bestmove'");
}

BOOST_AUTO_TEST_CASE(a_late_bot_that_then_writes_without_end_is_disqualified) {
    const std::string bot = "read n; echo bestmove; read n; sleep 0.7; yes";
    const auto result = arena_json({"play", asking_game(uci, 20), bot, "--timeout", "500", "--patience", "20"});
    BOOST_TEST(text_at(result, "/players/0/status") == "disqualified");
}

BOOST_AUTO_TEST_CASE(info_lines_make_no_difference_and_a_move_does) {
    const std::string engine = saying("bestmove $line", "seq $line; echo info $$");
    const auto first = arena_json({"play", asking_game(uci), engine, "--record", "r"});
    const auto second = arena_json({"play", asking_game(uci), saying("bestmove $line")});
    BOOST_TEST(first.at("digest") == second.at("digest"));
    BOOST_TEST(first.at("digest") != arena_json({"play", asking_game(uci), saying("bestmove 1")}).at("digest"));
    check_says(run_arena({"replay", "r", "--diff", "0", engine}).out, "All 2 answers are the same");
    const Finished other = run_arena({"replay", "r", "--diff", "0", saying("bestmove 1")});
    BOOST_TEST(other.code == 3);
    check_says(other.out, "Recorded: bestmove 2");
}

BOOST_AUTO_TEST_CASE(all_lines_are_compared_if_the_last_only_ends_the_answer) {
    arena_json({"play", asking_game(gtp), saying("", "echo = $line"), "--record", "r"});
    BOOST_TEST(run_arena({"replay", "r", "--diff", "0", saying("", "echo = $line")}).code == 0);
    check_says(run_arena({"replay", "r", "--diff", "0", saying("", "echo = 1")}).out, "Turn 2: the answers differ");
}

BOOST_AUTO_TEST_CASE(a_wrong_ask_is_the_referees_failure) {
    for (const auto& [keys, complaint] : {std::pair{R"("until": "a", "lines": 1)", R"(both "lines" and "until")"},
                                          {R"("until": 3)", "ask[0].until must be a string"},
                                          {R"("until": "a\n")", "with no line break"}}) {
        const Finished finished = run_arena({"play", asking_game(keys), saying("a")});
        BOOST_TEST(finished.code != 0);
        check_says(finished.err, complaint);
    }
}

BOOST_AUTO_TEST_SUITE_END()
