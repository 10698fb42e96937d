#include "worlds/marks.hpp"

#include "tests/worlds/botwar/scene.hpp"
#include "tests/worlds/eight_d/scene.hpp"
#include "tests/worlds/halite/scene.hpp"

#include <fmt/ranges.h>

using namespace testing;

namespace {

/// "x,y colour text"
std::string mark(const Driver& match, std::string_view line, worlds::SeatId seat = 0) {
    const std::optional<std::string_view> words = worlds::words_of_mark(line);
    if (!words) return "no mark";
    const std::optional<worlds::BoardMark> read = worlds::read_mark(match.world(), seat, *words);
    if (!read) return "no cell";
    return fmt::format("{} {} {}", fmt::join(read->at, ","), read->rgb ? fmt::format("{:06x}", *read->rgb) : "own",
                       read->text);
}

} // namespace

BOOST_AUTO_TEST_SUITE(marks)

BOOST_AUTO_TEST_CASE(a_mark_has_a_cell_and_perhaps_a_colour_and_a_text) {
    const Driver match = halite::scene(1);
    BOOST_TEST(mark(match, "[MARK] 3 4 red go  here") == "3,4 ff0000 go  here");
    BOOST_TEST(mark(match, " [mark]\t+3  4\tRED ") == "3,4 ff0000 ");
    BOOST_TEST(mark(match, "[MARK] -1 20 #1aF") == "15,4 11aaff ");
    BOOST_TEST(mark(match, "[MARK] 0 0 #102030 a") == "0,0 102030 a");
    BOOST_TEST(mark(match, "[MARK] 0 0 #12 ship") == "0,0 own #12 ship");
    BOOST_TEST(mark(match, "[MARK] 0 0 " + std::string(63, 'x') + "é") == "0,0 own " + std::string(63, 'x'));
    for (const char* line : {"[MARK]", "[MARK] 3", "[MARK] 3 red", "[MARK] 3.5 4", "[MARK] 2147483647 0"})
        BOOST_TEST(mark(match, line) == "no cell", line);
    BOOST_TEST(mark(match, "a [MARK] 3 4") == "no mark");
}

BOOST_AUTO_TEST_CASE(botwar_counts_from_the_master_and_across_the_edges) {
    const Driver match = botwar::scene({{10, 10, "0"}, {1, 39, "1"}});
    BOOST_TEST(mark(match, "[MARK] -2 1") == "8,11 own ");
    BOOST_TEST(mark(match, "[MARK] -2 4001", 1) == "39,0 own ");
}

BOOST_AUTO_TEST_CASE(eight_d_takes_steps_from_the_bot) {
    const Driver match = eight_d::scene(eight_d::bot(0, 0, 1));
    BOOST_TEST(mark(match, "[MARK] I+ red foe") == "1,1,0,0,0,0,0,0 ff0000 foe");
    BOOST_TEST(mark(match, "[MARK] i+I+J-P+") == "2,0,0,0,0,0,0,1 own ");
    BOOST_TEST(mark(match, "[MARK] here stuck") == "0,1,0,0,0,0,0,0 own stuck");
    for (const char* line : {"[MARK]", "[MARK] I-", "[MARK] I+J", "[MARK] 1 1"})
        BOOST_TEST(mark(match, line) == "no cell", line);
}

BOOST_AUTO_TEST_SUITE_END()
