#include "arena/match/result_json.hpp"
#include "arena/results/results_cache.hpp"
#include "arena/results/results_reader.hpp"
#include "support/bad_input.hpp"
#include "support/json_flat.hpp"
#include "support/output_file.hpp"

#include <boost/test/unit_test.hpp>

#include <filesystem>
#include <fstream>
#include <future>
#include <random>
#include <sstream>

namespace {

using namespace arena;
namespace fs = std::filesystem;

std::string bytes_of(const fs::path& file) { return (std::ostringstream() << std::ifstream(file).rdbuf()).str(); }

void put(const fs::path& file, const std::string& bytes) { std::ofstream(file) << bytes; }

/// Each part is there in some results, so that each comes, changes and goes.
Result random_result(std::mt19937& random) {
    const auto sometimes = [&] { return random() % 3 == 0; };
    const auto word = [&] { return fmt::format("{}{}", sometimes() ? "\"é" : "w", random() % 3); };
    const auto values = [&] {
        NamedValues named;
        for (const worlds::Value& value : {worlds::Value(word()), {sometimes()}, {std::int64_t{7}}, {0.25}})
            if (sometimes()) worlds::set_metric(named, word(), value);
        return named;
    };
    Result result{.conditions = {.game = "numbers", .settings = values()},
                  .seed = random(),
                  .digest = random(),
                  .metrics = values(),
                  .index = random() % 1000,
                  .replay = word()};
    if (sometimes()) result.conditions.limits = Limits{.memory_mb = 5, .sandbox_reads = {word()}};
    if (sometimes()) result.conditions.game_file = {word(), word()};
    if (sometimes()) result.conditions.given = {word()};
    if (sometimes()) result.solved = {word(), sometimes()};
    if (sometimes()) result.void_cause = word();
    if (sometimes()) result.batch = {.id = word(), .players = MatchSizes::parse("", sometimes() ? "2,4" : "3")};
    result.players.resize(1 + random() % 3);
    for (Result::Player& player : result.players) {
        player = {.name = word(), .score = random() % 9 / 4.0L, .metrics = values(), .params = values()};
        if (sometimes()) player.status = Status::timed_out;
        if (sometimes()) player.counters = {word()};
        if (sometimes()) player.files = std::make_shared<const FileHashes>(FileHashes{{word(), word()}});
    }
    return result;
}

/// Most of a line is a key that is passed over, so that few results fill several blocks.
std::string random_lines(std::mt19937& random, std::size_t count) {
    std::string text;
    for (; count > 0; --count) {
        text += json::to_text(to_json(random_result(random)));
        text.back() = ',';
        text += R"("filler":")" + std::string(20'000, 'x') + "\"}\n";
    }
    return text;
}

/// All that a reader tells of a file. With `refused`, its taker refuses the result of that number.
std::string reading_of(const fs::path& file, bool in_league, int refused = -1) {
    std::string told;
    const auto take = [&](const Result& result) {
        if (refused-- == 0) throw support::BadInput("refused");
        told += json::to_text(to_json(result)) + '\n';
    };
    try {
        const ResultsEnd end =
            ResultsReader{.take = take, .source = in_league ? ResultsSource::league : ResultsSource::finished}.read_at(
                file);
        return told + fmt::format("{} {} {} {}", end.whole_bytes, end.lines, end.torn_line, end.line_is_open);
    } catch (const support::BadInput& error) {
        return told + error.what();
    }
}

struct CachedLeague {
    CachedLeague() {
        fs::create_directory(file.parent_path());
        put(file, random_lines(random, 60));
    }

    std::mt19937 random{1};
    support::ScratchFolder league{fs::temp_directory_path()};
    fs::path file = league.path() / "results/run.jsonl";
    fs::path cache = league.path() / "cache/run.jsonl";
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(results_cache, CachedLeague)

BOOST_AUTO_TEST_CASE(it_never_disagrees_with_the_results_whatever_happens_to_either) {
    const auto edit = [&](const fs::path& path, const std::function<void(std::string&)>& change) {
        std::string bytes = bytes_of(path);
        if (bytes.empty()) return;
        const fs::file_time_type before = fs::last_write_time(path);
        change(bytes);
        put(path, bytes);
        fs::last_write_time(path, before);
    };
    const auto cut = [&](std::string& bytes) { bytes.resize(bytes.size() - random() % (bytes.size() / 4 + 1)); };
    const auto some_block = [&] { return cache / std::to_string(random() % 3); };
    const std::vector<std::function<void()>> events{
        [&] { edit(file, [&](std::string& text) { text += random_lines(random, 1 + random() % 9); }); },
        [&] { edit(file, cut); },
        [&] { put(file, random_lines(random, 60)); },
        [&] {
            edit(file, [&](std::string& text) { text[text.rfind("\"seed\":", random() % text.size() + 99) + 8] ^= 1; });
        },
        [&] {
            edit(file, [&](std::string& text) { text.insert(text.rfind('\n', random() % text.size()) + 1, "\n"); });
        },
        [&] { edit(some_block(), cut); },
        [&] { edit(some_block(), [&](std::string& bytes) { bytes[random() % bytes.size()] ^= 1; }); },
        [&] { edit(cache / "0", [&](std::string& bytes) { bytes = bytes_of(cache / "1"); }); },
        [&] { fs::remove_all(cache.parent_path()); },
    };
    for (int step = 0; step < 45; ++step) {
        events[step < std::ssize(events) ? step : random() % events.size()]();
        const int refused = step % 4 == 3 ? static_cast<int>(random() % 60) : -1;
        const std::string truth = reading_of(file, false, refused);
        std::future<std::string> meanwhile = std::async(std::launch::async, reading_of, file, true, refused);
        BOOST_REQUIRE_MESSAGE(reading_of(file, true, refused) == truth && meanwhile.get() == truth, "step " << step);
        BOOST_REQUIRE_MESSAGE(reading_of(file, true, refused) == truth, "step " << step << ", again");
    }
}

BOOST_AUTO_TEST_CASE(only_what_is_new_is_parsed_again) {
    reading_of(file, true);
    const fs::file_time_type long_ago = fs::last_write_time(file) - std::chrono::hours(1);
    for (const char* block : {"0", "1", "2"}) fs::last_write_time(cache / block, long_ago);
    put(file, bytes_of(file) + random_lines(random, 1));
    reading_of(file, true);
    BOOST_TEST((fs::last_write_time(cache / "0") == long_ago && fs::last_write_time(cache / "1") == long_ago));
    BOOST_TEST((fs::last_write_time(cache / "2") > long_ago));
}

BOOST_AUTO_TEST_CASE(it_is_private_and_keeps_nothing_of_results_that_are_gone) {
    reading_of(file, true);
    BOOST_TEST((fs::status(cache.parent_path()).permissions() == fs::perms::owner_all));
    put(file, random_lines(random, 3));
    reading_of(file, true);
    BOOST_TEST((fs::exists(cache / "0") && !fs::exists(cache / "1")));
    put(file, random_lines(random, 1));
    reading_of(file, true);
    BOOST_TEST(!fs::exists(cache / "0"));
    put(file, random_lines(random, 3));
    reading_of(file, true);
    fs::remove(file);
    ResultsCache::tidy(league.path());
    BOOST_TEST(!fs::exists(cache));
}

BOOST_AUTO_TEST_CASE(a_growing_file_outside_a_league_gets_none) {
    ResultsReader{.take = [](const Result&) {}, .source = ResultsSource::growing}.read_at(file);
    BOOST_TEST(!fs::exists(cache.parent_path()));
}

BOOST_AUTO_TEST_CASE(git_and_backups_are_told_to_pass_it_over) {
    reading_of(file, true);
    BOOST_TEST(bytes_of(cache.parent_path() / ".gitignore") == "*\n");
    BOOST_TEST(
        bytes_of(cache.parent_path() / "CACHEDIR.TAG").starts_with("Signature: 8a477f597d28d172789f06886806bc55"));
}

BOOST_AUTO_TEST_CASE(one_that_others_could_write_to_is_begun_again) {
    const std::string truth = reading_of(file, true);
    put(cache / "planted", "");
    fs::permissions(cache.parent_path(), fs::perms::all);
    ResultsCache::tidy(league.path());
    BOOST_TEST((reading_of(file, true) == truth));
    BOOST_TEST((fs::exists(cache / "0") && !fs::exists(cache / "planted")));
    BOOST_TEST((fs::status(cache.parent_path()).permissions() == fs::perms::owner_all));
}

BOOST_AUTO_TEST_CASE(a_folder_of_the_users_own_with_its_name_is_left_alone) {
    fs::create_directory(cache.parent_path());
    fs::permissions(cache.parent_path(), fs::perms{0755});
    put(cache.parent_path() / "notes", "mine");
    ResultsCache::tidy(league.path());
    reading_of(file, true);
    BOOST_TEST((bytes_of(cache.parent_path() / "notes") == "mine" && !fs::exists(cache)));
}

BOOST_AUTO_TEST_CASE(a_file_or_link_in_its_place_is_left_alone) {
    const std::string truth = reading_of(file, false);
    put(cache.parent_path(), "mine");
    BOOST_TEST((reading_of(file, true) == truth));
    BOOST_TEST(bytes_of(cache.parent_path()) == "mine");
    fs::remove(cache.parent_path());
    const support::ScratchFolder elsewhere(fs::temp_directory_path());
    fs::create_directory_symlink(elsewhere.path(), cache.parent_path());
    BOOST_TEST((reading_of(file, true) == truth));
    BOOST_TEST(fs::is_empty(elsewhere.path()));
}

BOOST_AUTO_TEST_CASE(a_result_keeps_nothing_of_the_one_that_was_read_into_its_memory) {
    Result reused;
    json::Flat flat;
    for (int trial = 0; trial < 300; ++trial) {
        const std::string line = json::to_text(to_json(random_result(random)));
        json::error_code error;
        Result fresh;
        for (Result* result : {&reused, &fresh}) read_result(*flat.parse(line, error), *result);
        BOOST_REQUIRE_EQUAL(json::to_text(to_json(reused)), line);
        BOOST_REQUIRE_EQUAL(json::to_text(to_json(fresh)), line);
    }
}

BOOST_AUTO_TEST_SUITE_END()
