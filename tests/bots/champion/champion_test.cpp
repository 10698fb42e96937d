#include "tests/bots/champion/match.hpp"

#include <boost/test/unit_test.hpp>

using namespace testing;
using namespace testing::champion;

namespace {

/// The champion takes the seats in turn.
int wins_in(int games, const std::string& style, const Words& settings) {
    int wins = 0;
    for (int seed = 0; seed < games; ++seed) {
        Words teams{style, style};
        teams[seed % 2] = "champion";
        wins += Match(teams, settings, seed).play_until().is_won_by(seed % 2) ? 1 : 0;
    }
    return wins;
}

bool has_raid(Match&& match) {
    const auto most_attackers = [&] {
        const std::span bots(match.world().bots());
        std::ptrdiff_t most = 0;
        for (const auto& hider : bots.subspan(4))
            most = std::max(most, std::ranges::count_if(bots.first(4), [&](const auto& bot) {
                                return hider.alive() && bot.alive() && distance(cell_of(bot), cell_of(hider)) == 1;
                            }));
        return most;
    };
    while (match.world().progress().end.empty()) {
        const bool was_alone = most_attackers() == 0;
        match.play_turn();
        if (was_alone && most_attackers() >= 2) return true;
    }
    return false;
}

} // namespace

BOOST_AUTO_TEST_SUITE(champion_matches)

BOOST_AUTO_TEST_CASE(a_team_that_is_left_alone_ends_around_the_centre_and_seldom_hits_its_own) {
    std::int64_t hits = 0;
    for (const int side : {2, 3, 4, 7}) BOOST_TEST_CONTEXT("side " << side) {
            // At side 2 the centre is a corner, which has one post on each axis.
            const int open_axes = side == 2 ? 4 : 3;
            Match match({"champion"}, {fmt::format("side={}", side), "rules=contest"}, 1);
            match.play_until(match.rules().zone->interval() * (match.rules().zone->closing_count() - open_axes));
            for (const worlds::eight_d::Bot& bot : match.world().bots())
                BOOST_TEST((bot.alive() && distance(cell_of(bot), match.rules().centre()) == 1));
            hits += match.metric(0, "hits_on_teammates");
        }
    BOOST_TEST(hits <= 1);
}

// A defender that mends its wall keeps some of the raiders out for a turn.
BOOST_AUTO_TEST_CASE(a_raid_brings_several_bots_next_to_a_hider_in_one_turn) {
    int matches = 0;
    for (std::uint32_t seed = 1; seed <= 5; ++seed) matches += has_raid(Match({"champion", "fort"}, {}, seed)) ? 1 : 0;
    BOOST_TEST(matches >= 3);
}

BOOST_AUTO_TEST_CASE(it_beats_each_opponent_more_often_than_not_under_the_contest_rules) {
    for (const opponents::Style& style : opponents::styles)
        BOOST_TEST(wins_in(5, std::string(style.name), {"rules=contest"}) >= 3, style.name);
}

BOOST_AUTO_TEST_CASE(it_breaks_forts_under_the_original_rules) {
    for (const char* style : {"fort", "corner_fort"}) BOOST_TEST(wins_in(3, style, {}) >= 2, style);
}

BOOST_AUTO_TEST_CASE(under_the_contest_rules_sitters_settle_their_matches_before_the_limit) {
    std::uint32_t seed = 0;
    for (const char* first : {"fort", "corner", "careful_fort", "runner"})
        for (const char* second : {"fort", "burrow", "careful_fort", "runner"}) {
            Match match({first, second}, {"rules=contest"}, ++seed);
            BOOST_TEST(match.play_until().world().progress().end == "last_standing");
            BOOST_TEST(match.is_won_by(0) != match.is_won_by(1));
        }
}

BOOST_AUTO_TEST_CASE(under_the_original_rules_hiders_wait_for_a_draw) {
    Match match({"burrow", "burrow"}, {}, 2); // With seed 1, two enemies start side by side.
    BOOST_TEST(match.play_until().world().progress().end == "turn_limit");
    BOOST_TEST((!match.is_won_by(0) && !match.is_won_by(1)));
}

BOOST_AUTO_TEST_SUITE_END()
