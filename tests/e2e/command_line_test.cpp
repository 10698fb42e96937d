#include "tests/support/play.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;

BOOST_FIXTURE_TEST_SUITE(command_line, Scratch)

BOOST_AUTO_TEST_CASE(a_bare_arena_shows_an_example_to_paste) {
    const Finished bare = run_arena({});
    BOOST_TEST(bare.code == 0);
    BOOST_TEST(contains(bare.out, "arena play 8d @hunter @builder"));
}

BOOST_AUTO_TEST_SUITE_END()
