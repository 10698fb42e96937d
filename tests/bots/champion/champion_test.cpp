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

} // namespace

BOOST_AUTO_TEST_SUITE(champion_matches)

BOOST_AUTO_TEST_CASE(a_team_that_is_left_alone_ends_around_the_centre_and_never_hits_its_own) {
    for (const char* side : {"side=2", "side=3", "side=4", "side=7"}) BOOST_TEST_CONTEXT(side) {
            Match match({"champion"}, {side, "rules=contest"}, 1);
            match.play_until(match.rules().zone->interval() * (match.rules().zone->closing_count() - 4));
            for (const worlds::eight_d::Bot& bot : match.world().bots())
                BOOST_TEST((bot.alive() && distance(cell_of(bot), match.rules().centre()) == 1));
            BOOST_TEST(match.metric(0, "hits_on_teammates") == 0);
        }
}

BOOST_AUTO_TEST_CASE(a_raid_brings_three_or_more_bots_next_to_a_hider_in_one_turn) {
    Match match({"champion", "corner_fort"}, {}, 1);
    const auto most_attackers = [&] {
        const std::span bots(match.world().bots());
        std::ptrdiff_t most = 0;
        for (const auto& hider : bots.subspan(4))
            most = std::max(most, std::ranges::count_if(bots.first(4), [&](const auto& bot) {
                                return hider.alive() && bot.alive() && distance(cell_of(bot), cell_of(hider)) == 1;
                            }));
        return most;
    };
    bool has_raided = false;
    while (!has_raided && match.world().progress().end.empty()) {
        const bool was_alone = most_attackers() == 0;
        match.play_turn();
        has_raided = was_alone && most_attackers() >= 3;
    }
    BOOST_TEST(has_raided);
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
    Match match({"burrow", "burrow"}, {}, 1);
    BOOST_TEST(match.play_until().world().progress().end == "turn_limit");
    BOOST_TEST((!match.is_won_by(0) && !match.is_won_by(1)));
}

BOOST_AUTO_TEST_SUITE_END()
