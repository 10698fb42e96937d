#include "tests/e2e/batches.hpp"
#include "tests/e2e/screens.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

#include <filesystem>

using namespace testing;

namespace {

/// `bad` crashes in each of its matches, and leaves a file behind.
Words one_sided(const Words& more) {
    return short_matches +
           Words{bot("bad", "touch ran; echo oops >&2; exit 3"), bot("good"), "--seed", "1", "-j", "1"} + more;
}

struct Browsing : Scratch {
    void play(const Words& more = {}) const {
        BOOST_TEST_REQUIRE(run_arena(one_sided(to_file + Words{"--games", "4"} + more)).code == 0);
        std::filesystem::remove("ran");
    }

    Terminal& open_losses() {
        terminal.emplace(Words{ARENA_BINARY, "report", "out.jsonl", "--browse"});
        press_and_see(*terminal, "", {"Report", "4 matches", "team_size=1", "2 turns", "bad in 4 of 4 matches"});
        // Keys count again only once their hints are back.
        press_and_see(*terminal, "\n", {"Losses 4", "Faults 4", "Worst seeds", "next list"});
        return *terminal;
    }

    std::optional<Terminal> terminal;
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(view_of_results, Browsing)

BOOST_AUTO_TEST_CASE(a_kept_replay_opens_and_nothing_is_run) {
    play({"--record", "replays"});
    Terminal& view = open_losses();
    press_and_see(view, "\t", {"crashed: oops", "kept"});
    press_and_see(view, "?", {"back to the standings"});
    press_and_see(view, " \n", {"Players"});
    press_and_see(view, "q", {"Faults 4"});
    press_and_see(view, "q", {"Standings"});
    view.press("q");
    BOOST_TEST(view.exit_code() == 0);
    BOOST_TEST(view.is_restored());
    BOOST_TEST(!std::filesystem::exists("ran"));
}

BOOST_AUTO_TEST_CASE(a_match_is_played_again_only_after_its_command_is_shown_and_chosen) {
    play();
    Terminal& view = open_losses();
    press_and_see(view, "\n", {"Play it again?", "arena play 8d --seed", "bad.sh"});
    press_and_see(view, "\n\t", {"crashed: oops"});
    BOOST_TEST_REQUIRE(view.lacks("y runs this"));
    BOOST_TEST(!std::filesystem::exists("ran"));
    press_and_see(view, "\n", {"y runs this"});
    press_and_see(view, "y", {"Players", "it came out as stored"});
    BOOST_TEST(std::filesystem::exists("ran"));
}

BOOST_AUTO_TEST_CASE(a_match_that_comes_out_otherwise_or_has_a_changed_bot_says_so) {
    play();
    Terminal& view = open_losses();
    bot("good", ": edited");
    press_and_see(view, "\n", {"y runs this"});
    press_and_see(view, "y", {"Same match, changed files", "good has changed since then: good.sh"});
    BOOST_TEST(!contains(view.screen(), "bad has changed"));
    press_and_see(view, "q", {"Losses 4"});
    bot("bad");
    press_and_see(view, "\n", {"y runs this"});
    press_and_see(view, "y", {"Not the stored match", "As stored, after", "Now, after 2 turns", "bad has changed"});
    press_and_see(view, " .", {"turn 1/2", "Not the stored match"});
    press_and_see(view, "q", {"Losses 4"});
    std::filesystem::remove("bad.sh");
    press_and_see(view, "\n", {"y runs this"});
    press_and_see(view, "y", {"That failed", "bad.sh"});
}

BOOST_AUTO_TEST_CASE(a_replay_of_another_match_is_not_passed_off_as_this_one) {
    play({"--record", "replays"});
    for (const auto& file : std::filesystem::directory_iterator("replays"))
        write_file(file.path(), read_file(ARENA_SOURCE_DIR "/tests/stored/8d.replay"));
    press_and_see(open_losses(), "\n", {"another match", "y runs this"});
}

BOOST_AUTO_TEST_CASE(a_command_that_is_longer_than_the_window_must_be_read_to_its_end) {
    play();
    write_file("out.jsonl",
               boost::replace_all_copy(read_file("out.jsonl"), R"("command":"good.sh")",
                                       R"("command":"true)" + std::string(2000, ' ') + R"(; touch hidden")"));
    Terminal& view = open_losses();
    press_and_see(view, "\n", {"Play it again?", "more lines"});
    press_and_see(view, "y\x1b[6~", {"; touch", "hidden'", "y runs this"});
    press_and_see(view, "n", {"Losses 4"});
    BOOST_TEST(!std::filesystem::exists("hidden"));
}

BOOST_AUTO_TEST_CASE(a_match_that_hangs_is_given_up) {
    play();
    bot("bad", "touch ran; sleep 100");
    Terminal& view = open_losses();
    press_and_see(view, "\n", {"y runs this"});
    view.press("y");
    BOOST_TEST_REQUIRE(eventually([] { return std::filesystem::exists("ran"); }));
    press_and_see(view, "q", {"q back"});
}

BOOST_AUTO_TEST_CASE(a_batch_with_no_file_opens_its_losses_and_stays_for_one_who_is_looking) {
    const Words batch = one_sided({"--games", "4"});
    bot("bad", "[ ! -e ran ] || until [ -e release ]; do sleep 0.02; done; touch ran; exit 3");
    Terminal view(Words{ARENA_BINARY} + batch);
    press_and_see(view, "", {"1 of 4 matches", "bad v good", "team_size=1", "W-D-L"});
    press_and_see(view, "\n", {"Losses 1"});
    write_file("release", "");
    press_and_see(view, "", {"finished", "Losses 1"});
    press_and_see(view, "q\n", {"Losses 4"});
    view.press("qq");
    BOOST_TEST(view.exit_code() == 0);
    BOOST_TEST(view.shows("4 matches of 8d"));
}

BOOST_AUTO_TEST_CASE(a_league_plays_its_frozen_bots_again) {
    run_arena(
        {"league", "new", "l", "8d", "--turns", "2", "--set", "team_size=1", "--timeout", "30000", "--replay-mb", "0"});
    run_arena({"league", "add", "l", bot("bad", "exit 3"), bot("good"), "--force"});
    run_arena({"league", "run", "l", "--games", "2"});
    bot("bad");
    Terminal view({ARENA_BINARY, "league", "show", "l", "--browse"});
    press_and_see(view, "", {"League", "2 matches"});
    press_and_see(view, "j\n", {"Losses 2", "next list"});
    press_and_see(view, "\n", {"y runs this", ".:bad"});
    press_and_see(view, "y", {"it came out as stored."});
    BOOST_TEST(!contains(view.screen(), "changed"));
}

BOOST_AUTO_TEST_CASE(without_a_terminal_it_is_refused) {
    play();
    const Finished done = run_arena({"report", "out.jsonl", "--browse"});
    BOOST_TEST(done.code == 2);
    check_says(done.err, "needs a terminal");
}

BOOST_AUTO_TEST_SUITE_END()
