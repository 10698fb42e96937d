#include "tests/bots/eight_d/match.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;
using namespace testing::eight_d_bots;

BOOST_AUTO_TEST_SUITE(eight_d_locator)

BOOST_AUTO_TEST_CASE(a_bot_that_follows_its_locator_finds_its_true_position_in_any_world) {
    worlds::Random random(1);
    for (std::uint32_t seed = 0; seed < 40; ++seed) BOOST_TEST_CONTEXT("seed " << seed) {
            const Words settings{fmt::format("side={}", random.between(2, 14)), "team_size=1",
                                 fmt::format("fill=0.{}", random.between(0, 9)),
                                 seed % 2 == 0 ? "rules=contest" : "rules=original"};
            Driver match(worlds::eight_d::rules(), setup_of(worlds::eight_d::rules(), 1, settings, seed));
            match.play();
            const Rules rules = Match::rules_of(match);
            Locator locator(rules);
            Reader reader;
            const Perception& seen = reader.seen();
            for (wire::Command last;; match.play({wire::format_command(last)})) {
                std::istringstream input(match.notices(0) + match.requests(0));
                BOOST_REQUIRE(reader.read(input) && seen.turn <= Turn{16} * rules.side);
                locator.update(seen, last);
                if (locator.position()) break;
                const Direction step = locator.next_step(seen).value();
                last = seen.is_air(step) ? wire::Command(wire::Move{step}) : wire::Attack{step};
            }
            const auto& world = dynamic_cast<const worlds::eight_d::World&>(match.world());
            for (int axis = 0; axis < axis_count; ++axis)
                BOOST_TEST(locator.position().value()[axis] == world.bots()[0].at[axis]);
        }
}

BOOST_AUTO_TEST_CASE(a_step_that_was_refused_is_not_counted) {
    const Rules rules{.side = 5};
    const std::string others = "J+=A\nK+=A\nL+=A\nM+=A\nN+=A\nO+=A\nP+=A\nSTATS\nHEALTH=100\n";
    const std::string inside = "ENVIRONS\nI+=A\nI-=A\n" + others;
    std::istringstream input("ENVIRONS\nI+=A\n" + others + inside + "ERROR\n" + inside + inside);
    Locator locator(rules);
    Reader reader;
    const Perception& seen = reader.seen();
    for (const int coordinate : {0, 1, 1, 2}) {
        BOOST_REQUIRE(reader.read(input));
        locator.update(seen, seen.turn == 1 ? wire::Command(wire::Wait{}) : wire::Move{along(0, 1)});
        BOOST_CHECK(locator.position() == Cell().with(0, coordinate));
    }
}

BOOST_AUTO_TEST_SUITE_END()
