#include "worlds/courses.hpp"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(courses)

BOOST_AUTO_TEST_CASE(a_match_of_any_length_keeps_its_turns_its_fractions_and_its_slowest_answers) {
    for (const bool every_turn : {true, false}) {
        for (worlds::Turn last = 0; last < 70; ++last) {
            worlds::CourseKeeper keeper(1, 8, 1);
            for (worlds::Turn turn = 0; turn <= last; ++turn) {
                keeper.note_answer(turn, 0, turn == 1 ? 900 : turn == 5 ? 500 : 1);
                if (every_turn || keeper.wants(turn) || turn == last)
                    keeper.add(turn, std::array{worlds::Standing{1, turn, 0.5}}, std::array{std::vector{-turn}});
            }
            const worlds::Courses& kept = keeper.courses();
            BOOST_TEST_REQUIRE(kept.scores[0].size() <= 8U);
            BOOST_TEST(kept.turn_of(kept.scores[0].size() - 1) == last);
            for (std::size_t entry = 0; entry < kept.scores[0].size(); ++entry) {
                const auto turn = static_cast<double>(kept.turn_of(entry));
                BOOST_TEST((kept.scores[0][entry] == turn + 0.5 && kept.figures[0][0][entry] == -turn));
                const bool holds_turn_5 = turn >= 5 && kept.turn_of(entry - 1) < 5;
                BOOST_TEST(kept.slowest_us[0][entry] == (holds_turn_5 ? 500 : turn > 1 ? 1 : 0));
            }
        }
    }
}

BOOST_AUTO_TEST_SUITE_END()
