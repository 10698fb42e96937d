#include "tests/harness/play.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>

using namespace testing;

namespace {

/// A bot that runs this Perl in each turn `$t`, with the turn's hash in `$_`, and then answers with `$r`.
std::string bot_that(const std::string& name, const std::string& code) {
    write_file(name + ".pl", "use lib '" ARENA_SOURCE_DIR "/bots/halite'; use Halite 'play'; play('mock', sub { "
                             "local $_ = shift; my ($t, $r) = $_->{number}; " +
                                 code + "; $r })");
    return name + ".pl";
}

const Words small{"--seed", "1", "--set", "width=16", "--set", "height=16"};
const Words patient{"--timeout", "30000"};

boost::json::value duel(const std::string& bot, const Words& flags = patient) {
    return arena_json(Words{"play", "halite", "--turns", "20", bot, bot_that("rival", "")} + small + flags);
}

/// The first finding of `arena check`.
boost::json::value finding(const std::string& flaw) {
    const Finished done = run_arena(Words{"check", "halite", "--json", bot_that("bot", flaw)} + patient);
    BOOST_REQUIRE_MESSAGE(done.code == 3, flaw << ": " << done.out << done.err);
    return boost::json::parse(done.out).at_pointer("/bots/0/findings/0");
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(halite, Scratch)

BOOST_AUTO_TEST_CASE(an_invalid_command_removes_the_player_with_turn_command_and_reason) {
    const auto result = duel(bot_that("bot", "$r = 'g m 7 n' if $t == 5"));
    BOOST_TEST(text_at(result, "/players/0/status") == "disqualified");
    BOOST_TEST(contains(text_at(result, "/players/0/detail"), "turn 5: m 7 n: the player has no such ship"));
    BOOST_TEST(number_at(result, "/players/0/score") == 0);
    BOOST_TEST(number_at(result, "/players/1/rank") == 1);
    BOOST_TEST(number_at(result, "/turns") == 5);
}

BOOST_AUTO_TEST_CASE(a_player_that_crashes_is_removed) {
    const auto result = duel(bot_that("bot", "exit 3 if $t == 4"));
    BOOST_TEST(text_at(result, "/players/0/status") == "crashed");
    BOOST_TEST(number_at(result, "/players/0/rank") == 2);
    BOOST_TEST(number_at(result, "/turns") == 4);
}

BOOST_AUTO_TEST_CASE(the_time_to_start_covers_the_name_and_one_late_turn_removes_the_player) {
    write_file("slow.sh", "sleep 1; echo slow; sleep 2; yes ''");
    const auto result = arena_json(Words{"play", "halite", "slow.sh", "--timeout", "200"} + small);
    BOOST_TEST(text_at(result, "/players/0/status") == "timed_out");
    BOOST_TEST(contains(text_at(result, "/players/0/detail"), "turn 1: its answer did not come in time"));
    BOOST_TEST(number_at(result, "/players/0/score") == 0);
}

BOOST_AUTO_TEST_CASE(the_official_time_limits_are_the_defaults) {
    const auto result = arena_json({"play", "halite", "yes ''", "--turns", "1"});
    BOOST_TEST(number_at(result, "/limits/timeout_ms") == 2000);
    BOOST_TEST(number_at(result, "/limits/startup_timeout_ms") == 30000);
}

BOOST_AUTO_TEST_CASE(a_size_that_cannot_be_tiled_is_refused_with_sizes_that_can) {
    for (const char* command : {"play", "batch"})
        BOOST_TEST(contains(refusal_of({command, "halite", "@miner", "@miner", "--set", "width=33"}), "32 or 34"));
}

BOOST_AUTO_TEST_CASE(a_replay_repeats_a_match_in_which_a_player_was_removed) {
    const auto played = arena_json(Words{"play", "halite", "@miner", "@miner", bot_that("bot", "$r = '?' if $t == 9"),
                                         bot_that("quitter", "exit if $t == 20"), "--turns", "60", "--record", "game"} +
                                   small + patient);
    const auto replayed = arena_json({"replay", "game"});
    BOOST_TEST(text_at(replayed, "/digest") == text_at(played, "/digest"));
    BOOST_TEST(text_at(replayed, "/players/2/detail") == text_at(played, "/players/2/detail"));
    BOOST_TEST(run_arena({"replay", "game", "--verify"}).code == 0);
}

BOOST_AUTO_TEST_CASE(the_miner_wins_a_batch_against_a_bot_that_sits_on_its_money) {
    const Finished done = run_arena(Words{"batch", "halite", "@miner", "yes ''", "--games", "2", "--turns", "150",
                                          "--min-win-rate", "1", "--out", "results"} +
                                    small + patient);
    BOOST_REQUIRE_MESSAGE(done.code == 0, done.err);
    BOOST_TEST(occurrences(read_file("results"), R"("game":"halite")") == 2U);
}

BOOST_AUTO_TEST_CASE(the_miner_never_hits_its_own_ships_even_in_a_crowd) {
    for (const char* seed : {"1", "2", "3"}) {
        const auto result = arena_json(Words{"play", "halite", "@miner", "--seed", seed, "--set", "width=20", "--set",
                                             "height=16", "--turns", "200", "--log-dir", seed} +
                                       patient);
        const std::string events = read_file(std::string(seed) + "/events.log");
        BOOST_TEST(occurrences(events, "spawn:") >= 10U);
        BOOST_TEST(!contains(events, "collision:"));
        BOOST_TEST(!contains(events, "stuck:"));
        BOOST_TEST(number_at(result, "/players/0/score") > 10'000);
    }
}

BOOST_AUTO_TEST_CASE(check_passes_the_miner_and_names_what_trips_other_bots) {
    const auto report = arena_json(Words{"check", "halite", "@miner"} + patient);
    BOOST_TEST(report.at_pointer("/bots/0/findings").as_array().empty());
    for (const auto& [flaw, trigger] : {std::pair{"die if $_->{players}[1]{ships}[0]", "another player's ship"},
                                        {"die if $_->{players}[-1]{dropoffs}[0]", "a dropoff"},
                                        {"die if !$_->{players}[-1]{bank}", "a player that is out"},
                                        {"die if $_->{me}{bank} < 1000", "having no ship and no means to buy one"}}) {
        const auto found = finding(flaw);
        BOOST_TEST(text_at(found, "/kind") == "crash");
        BOOST_TEST(text_at(found, "/trigger") == trigger);
    }
    BOOST_TEST(text_at(finding("$r = 'g'"), "/kind") == "dismissed");
    BOOST_TEST(text_at(finding("$r = 'c'"), "/kind") == "bad_command");
    BOOST_TEST(text_at(finding("$old //= $_->{me}{ships}[0]; $r = qq(m $old->{id} o) if $old"), "/scene") ==
               "its ships sink");
}

BOOST_AUTO_TEST_SUITE_END()
