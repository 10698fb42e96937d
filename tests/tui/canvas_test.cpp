#include "tui/widgets/widgets.hpp"

#include <boost/test/unit_test.hpp>

#include <clocale>

using namespace tui;

namespace {

struct Utf8Locale {
    Utf8Locale() { std::setlocale(LC_CTYPE, "C.UTF-8"); }
};

template <typename Draw>
std::string drawn(int width, int height, Draw draw, Abilities abilities = {}) {
    Screenful picture(width, height, abilities);
    draw(Canvas(picture));
    return picture.text();
}

} // namespace

BOOST_TEST_GLOBAL_FIXTURE(Utf8Locale);

BOOST_AUTO_TEST_SUITE(canvas)

BOOST_AUTO_TEST_CASE(a_part_cuts_off_what_is_drawn_outside_it) {
    BOOST_TEST(drawn(5, 2, [](Canvas c) { c.part(1, 1, 3, 9).write("abcdef"); }) == "     \n abc \n");
    BOOST_TEST(drawn(3, 1, [](Canvas c) { c.part(2, 0, -4, 1).fill('x'); }) == "   \n");
    BOOST_TEST(drawn(3, 1, [](Canvas c) { c.take_right(9).fill('x'), c.fill('y'); }) == "xxx\n");
}

BOOST_AUTO_TEST_CASE(a_name_that_is_too_long_keeps_its_end) {
    BOOST_TEST(drawn(7, 1, [](Canvas c) { draw_name(c, "miner-2", {}); }) == "miner-2\n");
    BOOST_TEST(drawn(6, 1, [](Canvas c) { draw_name(c, "miner-2", {}); }) == "min…-2\n");
    BOOST_TEST(drawn(3, 1, [](Canvas c) { draw_name(c, "miner-2", {}); }) == "min\n");
}

BOOST_AUTO_TEST_CASE(writes_chain_from_both_ends) {
    BOOST_TEST(drawn(7, 1, [](Canvas c) { c.write("a").write_right("z").write("b").write_right("y").fill('.'); }) ==
               "ab...yz\n");
}

BOOST_AUTO_TEST_CASE(controls_are_spelled_out_and_marks_take_no_cell) {
    BOOST_TEST(drawn(14, 1, [](Canvas c) { c.write("\x1b[2J\ne\u0301\xff"); }) == "\\x1b[2J\\x0ae\uFFFD \n");
    BOOST_TEST(drawn(1, 1, [](Canvas c) { c.put(0, 0, 0x1b); }) == " \n");
}

BOOST_AUTO_TEST_CASE(a_wide_character_takes_two_columns_or_none) {
    BOOST_TEST(drawn(5, 1, [](Canvas c) { c.write("日本語").write("x"); }) == "日本 \n");
    BOOST_TEST(drawn(4, 1, [](Canvas c) { Canvas(c).write("日本"), c.put(1, 0, 'x'), c.put(2, 0, 'y'); }) == " xy \n");
}

BOOST_AUTO_TEST_CASE(without_unicode_everything_is_ascii) {
    BOOST_TEST(drawn(5, 1, [](Canvas c) { c.write("─→░日").fill(U'·'); }, {.unicode = false}) == "->#?.\n");
}

BOOST_AUTO_TEST_CASE(wrapped_text_breaks_at_spaces_and_marks_what_is_left_out) {
    BOOST_TEST(drawn(7, 2, [](Canvas c) { c.write_wrapped("north east and west"); }) == "north  \neast a…\n");
}

BOOST_AUTO_TEST_CASE(a_message_keeps_the_rows_of_a_grid_and_wraps_other_lines) {
    const auto message = [](int height) {
        return drawn(14, height, [](Canvas c) {
            draw_message(c, "a line that is long\n#..............#\n#......A.......#\n1\n22\n", {});
        });
    };
    BOOST_TEST(message(6).ends_with("#............…\n#......A.....…\n1             \n22            \n"), message(6));
    BOOST_TEST(message(6).find("long") != std::string::npos);
    BOOST_TEST(message(5).ends_with("… 2 more lines\n"), message(5));
}

BOOST_AUTO_TEST_CASE(bars_and_sparklines_show_the_least_value_and_stop_at_the_most) {
    BOOST_TEST(drawn(4, 1, [](Canvas c) { draw_bar(c, 1, 1000, {}); }) == "╸···\n");
    BOOST_TEST(drawn(4, 1, [](Canvas c) { draw_bar(c, -5, 10, {}); }) == "····\n");
    BOOST_TEST(drawn(4, 1, [](Canvas c) { draw_bar(c, 50, 10, {}); }) == "━━━━\n");
    const std::vector<double> values{70, 1, 0};
    BOOST_TEST(drawn(6, 1, [&](Canvas c) { draw_sparkline(c, values, 70, {}); }) == "⠉⠉⠉⣀⣀⣀\n");
}

BOOST_AUTO_TEST_CASE(a_long_number_is_shortened_to_fit) {
    BOOST_TEST(short_number(1234, 4) == "1234");
    BOOST_TEST(short_number(-12345, 4) == "-12k");
    BOOST_TEST(short_number(256'000'000, 5) == "256M");
}

BOOST_AUTO_TEST_SUITE_END()
