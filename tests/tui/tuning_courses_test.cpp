#include "tests/harness/run.hpp"
#include "tui/tuning/courses.hpp"

#include <boost/test/unit_test.hpp>

using namespace tui;
using testing::contains;

namespace {

std::string drawn(int count, int width, int height) {
    std::vector<tuning::Course> courses;
    for (int number = 0; number < count; ++number)
        courses.push_back({fmt::format("p{}", number), "75", 0, 0, 100, 50, 100, {{0, 0}, {20, 90}, {40, 75}}});
    Picture picture(width, height, {.colours = 0, .unicode = false});
    tuning::draw_courses(Canvas(picture), courses, "A status");
    return picture.text();
}

} // namespace

BOOST_AUTO_TEST_SUITE(tuning_courses)

BOOST_AUTO_TEST_CASE(a_few_parameters_get_a_chart_each_under_their_range) {
    const std::string text = drawn(4, 80, 17);
    BOOST_TEST(testing::occurrences(text, "40 games") == 4U, text);
    BOOST_TEST(contains(text, "p3 = 75"), text);
    BOOST_TEST(contains(text, "0 |..............========#======= 100"), text);
}

BOOST_AUTO_TEST_CASE(many_get_a_line_each_and_those_without_room_are_counted) {
    BOOST_TEST(contains(drawn(30, 120, 17), "p29 75"), drawn(30, 120, 17));
    BOOST_TEST(contains(drawn(30, 80, 17), "and 16 more"), drawn(30, 80, 17));
}

BOOST_AUTO_TEST_CASE(it_fits_any_window) {
    for (const int width : {0, 1, 9, 31, 200})
        for (const int height : {0, 1, 3, 9, 60})
            for (const int count : {1, 7}) BOOST_TEST(std::ssize(drawn(count, width, height)) == (width + 1) * height);
}

BOOST_AUTO_TEST_SUITE_END()
