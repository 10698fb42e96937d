// The examples of the manual are run as they are printed.

#include "tests/harness/run.hpp"

#include <boost/test/unit_test.hpp>

#include <sstream>

using namespace testing;

namespace {

/// The last block of that language on the page.
std::string example(const std::string& page, const std::string& language) {
    const std::string text = read_file(ARENA_SOURCE_DIR "/docs/" + page);
    const std::string fence = "```" + language + "\n";
    BOOST_REQUIRE(contains(text, fence));
    const std::size_t start = text.rfind(fence) + fence.size();
    return text.substr(start, text.find("```", start) - start);
}

/// Applies the hunks of a block of `diff`, which blank lines separate, to a file.
void apply_changes(const std::string& changes, const std::string& path) {
    std::string text = read_file(path);
    std::string before;
    std::string after;
    std::istringstream lines(changes + '\n');
    for (std::string line; std::getline(lines, line);) {
        if (line.empty()) {
            BOOST_REQUIRE_MESSAGE(contains(text, before), path << " lacks " << before);
            text.replace(text.find(before), before.size(), after);
            before = after = "";
            continue;
        }
        if (line[0] != '+') before += line.substr(1) + '\n';
        if (line[0] != '-') after += line.substr(1) + '\n';
    }
    write_file(path, text);
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(manual, Scratch)

BOOST_AUTO_TEST_CASE(each_example_bot_beats_one_that_walks_up_to_it_on_the_example_map) {
    write_file("map.toml", example("games/8d.md", "toml"));
    write_file("bot.py", example("guides/writing-a-bot.md", "python"));
    write_file("bot.pl", example("../README.md", "perl"));
    write_file("bot.sh", example("guides/writing-a-bot.md", "sh"));
    write_file("bot.c", example("guides/writing-a-bot.md", "c"));
    BOOST_REQUIRE_EQUAL(run({"cc", "-o", "bot", "bot.c"}).code, 0);
    for (const char* bot : {"bot.py", "bot.pl", "bot.sh", "./bot"}) {
        const Finished done = run_arena({"play", "8d", bot, "echo ATTACK I-; yes MOVE I-", "--map", "map.toml", "--set",
                                         "fill=1", "--seed", "1", "--timeout", "0"});
        BOOST_TEST(contains(done.out, "bot wins after"), bot << ": " << done.out << done.err);
        BOOST_TEST(contains(done.out, "(last standing)"), bot << ": " << done.out);
        const Finished checked = run_arena({"check", "8d", bot, "--timeout", "0"});
        BOOST_TEST(checked.code == 0, checked.out);
    }
}

BOOST_AUTO_TEST_CASE(the_botwar_example_outgrows_a_master_that_stands_still) {
    write_file("bot.pl", example("games/botwar.md", "perl"));
    const Finished done = run_arena({"play", "botwar", "bot.pl", "yes 'Nop()'", "--seed", "1", "--turns", "500",
                                     "--set", "beasts_move=false", "--timeout", "0"});
    BOOST_TEST(contains(done.out, "bot wins after"), done.out << done.err);
    const Finished checked = run_arena({"check", "botwar", "bot.pl", "--timeout", "0"});
    BOOST_TEST(checked.code == 0, checked.out);
}

BOOST_AUTO_TEST_CASE(the_tutorial_leads_from_a_new_game_to_a_rule_of_ones_own) {
    std::istringstream page(read_file(ARENA_SOURCE_DIR "/docs/guides/your-own-game.md"));
    std::string printed;
    for (std::string fence; std::getline(page, fence);) {
        if (!fence.starts_with("```")) continue;
        std::string block;
        for (std::string line; std::getline(page, line) && line != "```";) block += line + '\n';
        if (fence == "```toml")
            write_file("cycles/cycles.game.toml", read_file("cycles/cycles.game.toml") + block);
        else if (fence == "```diff")
            apply_changes(block, "cycles/referee.py");
        else if (fence == "```sh") {
            // A busy machine must not make a bot late.
            const std::string arena =
                R"(arena() { case $1 in play|batch|check) set -- "$@" --timeout 0; esac; "$0" "$@"; })";
            const Finished done = run({"sh", "-ec", arena + '\n' + block, ARENA_BINARY});
            BOOST_TEST(done.code == 0, block << done.out << done.err);
            printed += done.out;
        }
    }
    BOOST_TEST(contains(printed, "Cells that a trail keeps"));
    BOOST_TEST(contains(printed, "Elo"));
    const std::string sent = read_file("logs/0-bot.in");
    const std::string last_board = sent.substr(sent.find('\n', sent.rfind("23 15 ")));
    BOOST_TEST(std::ranges::count(last_board, 'a') + std::ranges::count(last_board, 'A') == 5);
}

BOOST_AUTO_TEST_SUITE_END()
