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
    Screenful picture(width, height, {.colours = 0, .unicode = false});
    tuning::draw_courses(Canvas(picture), {}, {"A verdict"}, courses);
    return picture.text();
}

} // namespace

BOOST_AUTO_TEST_SUITE(tuning_courses)

BOOST_AUTO_TEST_CASE(a_few_parameters_get_a_chart_each_under_their_range) {
    const std::string text = drawn(4, 80, 22);
    BOOST_TEST(testing::occurrences(text, "40 matches") == 4U, text);
    BOOST_TEST(contains(text, "p3 = 75"), text);
    BOOST_TEST(contains(text, "0 |.......====#==== 100"), text);
}

BOOST_AUTO_TEST_CASE(many_get_a_line_each_and_those_without_room_are_counted) {
    BOOST_TEST(contains(drawn(30, 120, 24), "p29 75"), drawn(30, 120, 24));
    BOOST_TEST(contains(drawn(30, 80, 24), "and 16 more"), drawn(30, 80, 24));
}

BOOST_AUTO_TEST_CASE(an_axis_has_round_labels_and_stays_within_its_bounds) {
    const auto labels = [](const Axis& axis) {
        std::string text;
        for (const double tick : axis.ticks()) text += axis.label(tick) + ' ';
        return text;
    };
    BOOST_TEST(labels(Axis::around(0, 0, 8, {0, 3, true})) == "0 1 ");
    BOOST_TEST(labels(Axis::around(0, 3, 8, {0, 3, true})) == "0 1 2 3 ");
    BOOST_TEST(labels(Axis::around(-37, 112, 4)) == "-50 0 50 100 150 ");
    BOOST_TEST(labels(Axis::around(0.11, 0.3, 2)) == "0.1 0.2 0.3 ");
    BOOST_TEST(labels(Axis::around(1e-9, 1e-9, 2, {0, 1e-8})) == "0 1e-09 2e-09 ");
    BOOST_TEST(labels(Axis::around(-1e308, 1e308, 2)) == "0 1 ");
}

BOOST_AUTO_TEST_CASE(it_fits_any_window) {
    for (const int width : {0, 1, 9, 31, 200})
        for (const int height : {0, 1, 3, 9, 60})
            for (const int count : {1, 7}) BOOST_TEST(std::ssize(drawn(count, width, height)) == (width + 1) * height);
}

BOOST_AUTO_TEST_SUITE_END()
