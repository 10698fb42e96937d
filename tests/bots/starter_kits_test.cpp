#include "bots/starter_kits.hpp"
#include "tests/harness/bad_input.hpp"

#include <boost/test/unit_test.hpp>

BOOST_AUTO_TEST_SUITE(starter_kits)

BOOST_AUTO_TEST_CASE(a_game_without_a_kit_says_so_and_does_not_blame_the_language) {
    const std::string complaint = testing::complaint_of([] { bots::starter_kit("kitless", "perl"); });
    BOOST_TEST(complaint.starts_with("kitless has no starter kit"), complaint);
}

BOOST_AUTO_TEST_SUITE_END()
