#include "arena/watch/status_lines.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace {

/// The seat, and what is left for the log.
std::pair<tui::Snapshot::Seat, std::string> sorted(const std::string& text) {
    arena::StatusLines lines([](std::string_view subject) { return subject.starts_with("ship "); });
    const std::string log = lines.sort(text);
    tui::Snapshot::Seat seat;
    lines.fill(seat);
    return {seat, log};
}

} // namespace

BOOST_AUTO_TEST_SUITE(status_lines)

BOOST_AUTO_TEST_CASE(a_subject_keeps_its_last_status_and_other_lines_are_the_log) {
    const auto [seat, log] = sorted("ship 1: old\nship 2: b: c\nnote: x\nship 1: new\n");
    BOOST_TEST((seat.statuses == decltype(seat.statuses){{"ship 1", "new"}, {"ship 2", "b: c"}}));
    BOOST_TEST(log == "note: x\n");
}

BOOST_AUTO_TEST_CASE(a_flood_takes_bounded_room_and_the_newest_stays) {
    std::string flood;
    for (int ship = 0; ship < 10000; ++ship) flood += fmt::format("ship {}: a\n", ship);
    const tui::Snapshot::Seat seat = sorted(flood + "ship z: " + std::string(100000, 'x') + '\n').first;
    BOOST_TEST(seat.statuses.size() <= 2048U);
    BOOST_TEST(seat.statuses.back().first == "ship z");
    BOOST_TEST(seat.statuses.back().second.size() < 1024U);
}

BOOST_AUTO_TEST_SUITE_END()
