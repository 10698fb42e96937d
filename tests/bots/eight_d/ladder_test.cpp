#include "bots/eight_d/ladder/ladder.hpp"
#include "tests/bots/eight_d/match.hpp"

using namespace testing;
using namespace testing::eight_d_bots;

namespace {

constexpr std::array ladder{clockwork, fort, sentry};

} // namespace

BOOST_AUTO_TEST_SUITE(eight_d_ladder)

BOOST_AUTO_TEST_CASE(each_step_beats_the_one_below_under_the_contest_rules) {
    for (std::size_t step = 1; step < ladder.size(); ++step)
        BOOST_TEST(wins_in(20, in_style(ladder[step]), in_style(ladder[step - 1]), {"rules=contest"}) > 10,
                   "step " << step);
}

BOOST_AUTO_TEST_CASE(under_the_contest_rules_every_match_is_settled_before_the_limit) {
    std::uint32_t seed = 0;
    for (const Style& first : ladder)
        for (const Style& second : ladder) {
            Match match({in_style(first), in_style(second)}, {"rules=contest"}, ++seed);
            BOOST_TEST(match.play_until().world().progress().end == "last_standing");
            BOOST_TEST(match.is_won_by(0) != match.is_won_by(1));
        }
}

BOOST_AUTO_TEST_CASE(under_the_original_rules_hiders_wait_for_a_draw) {
    const MakeMember hider = in_style({.hub_axes = axis_count, .builds_walls = true});
    Match match({hider, hider}, {"team_size=1"}, 1);
    BOOST_TEST(match.play_until().world().progress().end == "turn_limit");
    BOOST_TEST((!match.is_won_by(0) && !match.is_won_by(1)));
}

BOOST_AUTO_TEST_SUITE_END()
