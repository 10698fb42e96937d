#include "arena/watch/status_lines.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

namespace {

tui::Snapshot::Seat sorted(const std::string& text, std::size_t piece) {
    arena::StatusLines lines([](std::string_view subject) { return subject.starts_with("ship "); });
    for (std::size_t at = 0; at < text.size(); at += piece) lines.append(text.substr(at, piece));
    tui::Snapshot::Seat seat;
    lines.fill(seat);
    return seat;
}

} // namespace

BOOST_AUTO_TEST_SUITE(status_lines)

BOOST_AUTO_TEST_CASE(a_subject_keeps_its_last_status_and_other_lines_are_the_log_however_they_are_split) {
    for (const std::size_t piece : {1, 5, 100}) {
        const tui::Snapshot::Seat seat = sorted("ship 1: old\nship 2: b: c\r\nnote: x\nship 1: new\nhalf", piece);
        BOOST_TEST((seat.statuses == decltype(seat.statuses){{"ship 1", "new"}, {"ship 2", "b: c"}}));
        BOOST_TEST(seat.stderr_tail == "note: x\nhalf");
    }
}

BOOST_AUTO_TEST_CASE(a_flood_takes_bounded_room_and_the_newest_stays) {
    std::string flood;
    for (int ship = 0; ship < 10000; ++ship) flood += fmt::format("ship {}: a\nnoise\n", ship);
    const tui::Snapshot::Seat seat = sorted(flood + "ship z: " + std::string(100000, 'x') + '\n', 4096);
    BOOST_TEST(seat.statuses.size() <= 2048U);
    BOOST_TEST(seat.statuses.back().first == "ship z");
    BOOST_TEST(seat.statuses.back().second.size() < 1024U);
    BOOST_TEST(seat.stderr_tail.size() == 1024U);
}

BOOST_AUTO_TEST_SUITE_END()
