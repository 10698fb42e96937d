#include "tests/e2e/game_files.hpp"

#include <boost/json/parse.hpp>
#include <boost/test/unit_test.hpp>

using namespace testing;

namespace {

/// The kinds of the findings of each bot, and last of the referee, as in "crash||".
std::string kinds_found(const Words& arguments, int code) {
    const Finished done = run_arena(Words{"check", "--json", "--timeout", "30000"} + arguments);
    BOOST_TEST(done.code == code, done.out << done.err);
    const boost::json::value report = boost::json::parse(done.out);
    std::string kinds;
    for (const auto& bot : report.at("bots").as_array()) {
        for (const auto& finding : bot.at("findings").as_array()) kinds += text_at(finding, "/kind");
        kinds += '|';
    }
    return kinds;
}

/// It sends one text, which is Perl that may use `$seed` and `$start`, and ends the match.
std::string game_that_sends(const std::string& text) {
    return game_with(R"(use JSON::PP; $start = decode_json(scalar <STDIN>); $seed = $start->{seed};
        print encode_json({ask => [map { {player => $_, send => ()" +
                         text + R"() . "\n"} } 0, 1]}), "\n"; <STDIN>; print qq({"end":"x","scores":[0,0]}\n))",
                     "[settings.size]\ndefault = 3\n");
}

/// It skips one line, and stops asking a player that does not say GO. `if_out` is Perl for that moment.
std::string game_without_seed(const std::string& keys, const std::string& if_out = "") {
    return game_with(R"(<STDIN>; for (1 .. 9) { for $p (grep { !$out[$_] } 0, 1) {
            print "###Input $p\nturn\n###Output $p 1\n"; next if <STDIN> eq "GO\n"; $out[$p] = 1; )" +
                         if_out + R"( } } print "###End 01\n")",
                     "protocol = 'brutaltester-old'\n" + keys);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(check_game_file, Scratch)

BOOST_AUTO_TEST_CASE(settings_reach_the_referee_and_a_map_is_refused) {
    const std::string game = game_that_sends(R"("$seed $start->{settings}{size}")");
    const std::string frail = saying("1", R"([ "${line#* }" = 5 ] && exit 1)");
    write_file("five.toml", "size = 5\n");
    BOOST_TEST(kinds_found({game, frail}, 0) == "||");
    BOOST_TEST(kinds_found({game, frail, "--set", "size=5"}, 3) == "crash||");
    BOOST_TEST(kinds_found({game, frail, "--config", "five.toml"}, 3) == "crash||");
    BOOST_TEST(contains(refusal_of({"check", game, "./missing", "--map", "five.toml"}), "takes no --map"));
}

BOOST_AUTO_TEST_CASE(different_seeds_should_begin_differently_if_the_referee_is_given_them) {
    BOOST_TEST(kinds_found({game_that_sends("7"), saying("1")}, 0) == "|seed_ignored|");
    BOOST_TEST(kinds_found({game_that_sends("int($seed / 4)"), saying("1")}, 0) == "||");
    BOOST_TEST(kinds_found({game_that_sends("$$"), saying("1")}, 0) == "|not_repeatable|");
    BOOST_TEST(kinds_found({game_without_seed(""), saying("GO")}, 0) == "||");
}

BOOST_AUTO_TEST_CASE(seeded_is_blamed_only_if_the_match_goes_better_without_it) {
    for (const char* if_out : {"", "die", R"(print "###End 1 0\n"; exit)"})
        BOOST_TEST(kinds_found({game_without_seed("seeded = true", if_out), saying("GO")}, 3) == "|seeded|", if_out);
    BOOST_TEST(kinds_found({game_without_seed("seeded = true", "die"), saying("HELLO")}, 3) == "|referee_failed|");
}

BOOST_AUTO_TEST_CASE(a_bot_that_is_put_out_at_once_is_reported_but_not_one_that_loses_later) {
    const std::string game = game_without_seed("");
    BOOST_TEST(kinds_found({game, saying("HELLO"), saying("GO")}, 0) == "eliminated|||");
    const std::string tiring = saying("$move", "n=$((n + 1)); move=GO; [ $n = 4 ] && move=REST");
    BOOST_TEST(kinds_found({game, tiring, saying("GO")}, 0) == "|||");
}

BOOST_AUTO_TEST_SUITE_END()
