#include "arena/match/stderr_capture.hpp"

#include "tests/harness/run.hpp"
#include "worlds/random.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

using arena::StderrCapture;
using testing::contains;

BOOST_AUTO_TEST_SUITE(stderr_capture)

BOOST_AUTO_TEST_CASE(a_turn_within_its_limit_is_kept_byte_for_byte) {
    StderrCapture capture(2);
    const std::string full(StderrCapture::max_turn_bytes - 3, 'x');
    capture.append(full);
    capture.append("\r\n\xff");
    BOOST_TEST((capture.take(9) == full + "\r\n\xff"));
    BOOST_TEST(capture.take(8) == "");
}

BOOST_AUTO_TEST_CASE(a_flood_keeps_its_first_and_last_lines_whole_and_counts_the_rest_however_it_is_split) {
    worlds::Random random(1);
    for (int round = 0; round < 12; ++round) {
        std::string flood;
        for (int line = random.between(7000, 40000); line >= 0; --line) flood += fmt::format("line {}\n", line);
        StderrCapture capture(1);
        const std::size_t piece = random.between(1, 70000);
        for (std::size_t at = 0; at < flood.size(); at += piece) capture.append(flood.substr(at, piece));
        BOOST_TEST(capture.pending().ends_with("line 0\n"));
        const std::string kept = capture.take(100);
        const std::size_t notice = kept.find("[arena: ");
        const std::string head = kept.substr(0, notice);
        const std::string tail = kept.substr(kept.find('\n', notice) + 1);
        BOOST_TEST((kept.size() <= StderrCapture::max_turn_bytes && head.size() > 32000 && tail.size() > 32000));
        BOOST_TEST((flood.starts_with(head) && head.ends_with('\n') && flood.ends_with('\n' + tail)));
        BOOST_TEST(contains(kept, fmt::format("[arena: {} bytes left out]", flood.size() - head.size() - tail.size())));
    }
}

BOOST_AUTO_TEST_CASE(a_bot_that_floods_every_turn_stays_within_its_share_and_is_heard_to_the_end) {
    const std::string flood = std::string(70000, 'x') + "\nlast\n";
    for (const std::size_t seats : {1, 64}) {
        StderrCapture capture(seats);
        std::size_t total = 0;
        for (int left = 1000; left > 0; --left) {
            capture.append(flood);
            const std::string kept = capture.take(left);
            BOOST_REQUIRE(kept.ends_with("\nlast\n") && kept.size() * seats <= StderrCapture::max_shared_turn_bytes);
            total += kept.size();
        }
        BOOST_TEST(total <= std::min(StderrCapture::max_match_bytes, StderrCapture::max_shared_match_bytes / seats));
    }
}

BOOST_AUTO_TEST_SUITE_END()
