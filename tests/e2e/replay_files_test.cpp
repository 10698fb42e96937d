// Which files `replay` opens and `--record` overwrites: old, cut off, changed, foreign and oversized ones.

#include "tests/harness/play.hpp"

#include <fmt/ranges.h>

#include <boost/algorithm/string/replace.hpp>
#include <boost/test/unit_test.hpp>

using namespace testing;
namespace fs = std::filesystem;

namespace {

const std::string stored = ARENA_SOURCE_DIR "/tests/stored/";

std::string packed(const std::string& text) { return run({"zstd", "-c"}, text).out; }
std::string stored_text() { return run({"zstdcat", stored + "8d.replay"}).out; }

/// The stored 8D replay with the first `from` replaced.
std::string edited(const std::string& from, const std::string& to) {
    BOOST_REQUIRE(contains(stored_text(), from));
    return packed(boost::algorithm::replace_first_copy(stored_text(), from, to));
}

void check_refusal(const std::string& bytes, const std::string& reason) {
    write_file("bad.replay", bytes);
    const std::string message = refusal_of({"replay", "bad.replay"});
    BOOST_TEST((contains(message, "bad.replay") && contains(message, reason)), reason << " in " << message);
}

Words recording_to(const std::string& path) { return {"play", "8d", "@walker", "--turns", "1", "--record", path}; }

} // namespace

BOOST_FIXTURE_TEST_SUITE(replay_files, Scratch)

BOOST_AUTO_TEST_CASE(the_stored_replay_of_every_game_opens_whole_and_verifies) {
    for (const std::string& game : game_names()) BOOST_TEST(fs::exists(stored + game + ".replay"), game);
    for (const fs::path& file : fs::directory_iterator(stored)) {
        if (file.extension() != ".replay") continue;
        const Finished done = run_arena({"replay", file, "--verify"});
        BOOST_TEST((done.code == 0 && done.err.empty() && done.out.starts_with("Verified")), file << done.err);
    }
}

BOOST_AUTO_TEST_CASE(a_stored_log_opens_whole_and_a_replay_without_one_says_so) {
    const std::string log = run_arena({"replay", stored + "8d-stderr.replay", "--log", "0"}).out;
    for (const char* line : {"turn 3 (7.910 ms): thought 3\nturn 4 (3.883 ms)\n", "turn 6 (1.411 ms): last words"})
        BOOST_TEST(contains(log, line), log);
    const Finished older = run_arena({"replay", stored + "8d.replay", "--log", "0"});
    BOOST_TEST((older.code == 0 && older.out.empty() && contains(older.err, "holds no standard error")));
    for (const char* keys : {R"("us":[1],)", R"("us":[-1,0,0,0],)", R"("stderr":{"99":"x"},)", R"("stderr":{"0":1},)"})
        check_refusal(edited("\"turn\":2,", std::string("\"turn\":2,") + keys), "line 4");
}

BOOST_AUTO_TEST_CASE(a_replay_plays_by_the_version_of_the_rules_that_it_names) {
    const std::string file = stored + "botwar-ties-by-seat.replay";
    BOOST_TEST(number_at(arena_json({"replay", file, "--verify"}), "/rules_version") == 1);
    write_file("newer.replay", packed(boost::algorithm::replace_all_copy(
                                   run({"zstdcat", file}).out, R"("rules_version":1)", R"("rules_version":2)")));
    BOOST_TEST(run_arena({"replay", "newer.replay", "--verify"}).code != 0);
}

BOOST_AUTO_TEST_CASE(the_stored_results_open_whole) {
    const Finished done = run_arena({"report", stored + "results.jsonl", "--csv"});
    BOOST_TEST(done.code == 0);
    BOOST_TEST(occurrences(done.err, "\n") == 1U);
    BOOST_TEST(contains(done.err, "a fault of crashing (2 of 4)"), done.err);
    for (const char* row : {R"("hunter",4,4,0,0,)", R"("walker",4,2,0,2,)", R"("crashing",4,0,0,4,)"})
        BOOST_TEST(contains(done.out, row), done.out);
}

BOOST_AUTO_TEST_CASE(a_file_that_is_cut_off_plays_as_far_as_it_goes_and_names_no_winner) {
    const std::string whole = read_file(stored + "botwar.replay");
    write_file("cut.replay", whole.substr(0, whole.size() * 2 / 3));
    const Finished summary = run_arena({"replay", "cut.replay"});
    BOOST_TEST(summary.code == 0);
    BOOST_TEST(contains(summary.err, "cut.replay is cut off"));
    BOOST_TEST((contains(summary.out, " leads after ") && contains(summary.out, "(cut off)")), summary.out);

    const boost::json::value part = arena_json({"replay", "cut.replay"});
    BOOST_TEST(text_at(part, "/end") == "cut_off");
    BOOST_TEST(number_at(part, "/turns") > 0);
    BOOST_TEST(number_at(part, "/turns") < number_at(arena_json({"replay", stored + "botwar.replay"}), "/turns"));
    BOOST_TEST(run_arena({"replay", "cut.replay", "--verify"}).code == 3);
    check_refusal(whole.substr(0, 40), "cut off within its first line");

    write_file("cut.replay", packed(stored_text().substr(0, stored_text().find('\n') + 1)));
    BOOST_TEST(contains(run_arena({"replay", "cut.replay"}).out, "nobody leads after 0 turns"));
}

BOOST_AUTO_TEST_CASE(a_changed_answer_seed_or_result_does_not_verify) {
    const std::vector<std::pair<std::string, std::string>> changes{{"[\"MOVE ", "[\"LOOK "},
                                                                   {"\"seed\":", "\"seed\":1"},
                                                                   {"\"score\":", "\"score\":1"},
                                                                   {"\"turn\":2,", "\"turn\":3,"}};
    for (const auto& [from, to] : changes) {
        write_file("changed.replay", edited(from, to));
        const Finished done = run_arena({"replay", "changed.replay", "--verify"});
        BOOST_TEST(done.code == 3, to);
        BOOST_TEST(contains(done.err, "changed.replay does not play as recorded"), done.err);
    }
}

BOOST_AUTO_TEST_CASE(a_damaged_or_foreign_file_is_refused) {
    std::string flipped = read_file(stored + "8d.replay");
    flipped.back() ^= 1;
    check_refusal(flipped, "it is damaged");
    check_refusal(edited("{\"turn\":2,", "{\"turn\":2;"), "line 4 is damaged");
    check_refusal(packed(stored_text() + stored_text()), "comes after the result");
    check_refusal("", "it is empty");
    check_refusal("\x89PNG\r\n", "it is not a replay");
    check_refusal(read_file(stored + "results.jsonl"), "`arena report` reads results files");
    check_refusal(packed(R"({"ENGINE_VERSION":"1.2","full_frames":[]})"), "not a replay of this arena");
    BOOST_TEST(contains(refusal_of({"replay", "missing"}), "cannot read missing"));
    BOOST_TEST(contains(refusal_of({"replay", "/dev/zero"}), "it is not a replay"));
}

BOOST_AUTO_TEST_CASE(a_file_of_a_later_arena_is_refused_by_name_unless_it_only_adds_keys) {
    check_refusal(edited("\"format\":1", "\"format\":99"), "it has replay format 99");
    check_refusal(edited("\"rules_version\":1", "\"rules_version\":99"), "version 99 of the rules of 8d");
    check_refusal(edited("\"game\":\"8d\"", "\"game\":\"chess\""), "chess");
    write_file("later.replay", packed(boost::algorithm::replace_all_copy(stored_text(), "}\n", ",\"new\":1}\n")));
    BOOST_TEST(run_arena({"replay", "later.replay", "--verify"}).code == 0);
}

BOOST_AUTO_TEST_CASE(a_file_that_unpacks_past_a_limit_is_refused) {
    const std::string mebibyte(1 << 20, ' ');
    const auto repeated = [](const std::string& frame, int times) {
        return fmt::to_string(fmt::join(Words(times, frame), ""));
    };
    check_refusal(repeated(packed(mebibyte), 33), "a line that is over the limit of 32 MiB");
    check_refusal(repeated(packed(mebibyte + '\n'), 4096), "unpacks to more than the limit of 1024 MiB");
}

BOOST_AUTO_TEST_CASE(recording_takes_the_place_of_a_replay_however_short_and_of_no_other_file) {
    const std::string whole = read_file(stored + "8d.replay");
    for (const std::string& old : {whole, whole.substr(0, 40), std::string()}) {
        write_file("old", old);
        const std::string digest = text_at(arena_json(recording_to("old")), "/digest");
        BOOST_TEST(text_at(arena_json({"replay", "old"}), "/digest") == digest);
    }
    for (const std::string& precious : {std::string("print 1"), std::string("1"), packed("an archive")}) {
        write_file("precious", precious);
        BOOST_TEST(contains(refusal_of(recording_to("precious")), "is not overwritten"));
        BOOST_TEST((read_file("precious") == precious));
    }
    BOOST_TEST(contains(refusal_of(recording_to(".")), "cannot write ."));
}

BOOST_AUTO_TEST_CASE(a_full_disk_is_a_failure_that_names_the_file) {
    const Finished done = run_arena(recording_to("/dev/full"));
    BOOST_TEST(done.code == 1);
    BOOST_TEST(contains(done.err, "/dev/full"), done.err);
}

BOOST_AUTO_TEST_SUITE_END()
