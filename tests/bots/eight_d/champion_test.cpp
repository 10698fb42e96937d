#include "bots/eight_d/champion/weights.hpp"
#include "bots/eight_d/ladder/ladder.hpp"
#include "tests/bots/eight_d/match.hpp"

#include <set>

using namespace testing;
using namespace testing::eight_d_bots;

namespace {

const Champion& champion_of(const Match& match, int id) {
    return dynamic_cast<const Champion&>(*match.player(id).member);
}
const std::optional<std::uint32_t>& secret_of(const Match& match, int id) { return champion_of(match, id).secret(); }

/// Whether the first four bots are all on their posts in a march.
bool is_marching(const Match& match) {
    for (int id = 0; id < squad_size; ++id) {
        std::optional<Plan> plan = champion_of(match, id).plan();
        if (!plan || !secret_of(match, id)) return false;
        plan->update(match.world().progress().turns_played + 1);
        if (!plan->orders().tactic.is_marching() || plan->orders().posts[id] != match.cell_of(id)) return false;
    }
    return true;
}

} // namespace

BOOST_AUTO_TEST_SUITE(champion_matches)

BOOST_AUTO_TEST_CASE(a_team_agrees_on_a_secret_and_each_match_has_another) {
    std::set<std::uint32_t> secrets;
    std::uint32_t seed = 0;
    for (const char* side : {"side=3", "side=4", "side=5", "side=7"})
        for (const char* size : {"team_size=2", "team_size=4", "team_size=7"}) BOOST_TEST_CONTEXT(side << ' ' << size) {
                Match match({champion}, {side, size}, ++seed);
                match.play_until(Turn{20} * match.rules().side);
                for (int id = 1; id < match.rules().team_size; ++id)
                    BOOST_TEST(secret_of(match, id).value() == secret_of(match, 0).value());
                BOOST_TEST(secrets.insert(secret_of(match, 0).value()).second);
            }
}

BOOST_AUTO_TEST_CASE(a_world_with_no_room_for_a_timetable_costs_no_turn_on_a_secret) {
    Match match({champion}, {"side=2", "team_size=4"}, 1);
    match.play_turn();
    for (int id = 0; id < squad_size; ++id) {
        BOOST_TEST(secret_of(match, id).value() == secret_of(match, 0).value());
        BOOST_TEST(!champion_of(match, id).plan().value().orders().has_posts());
    }
}

BOOST_AUTO_TEST_CASE(a_team_that_is_left_alone_follows_the_zone_and_never_aims_at_its_own) {
    for (const int side : {2, 3, 4, 7}) BOOST_TEST_CONTEXT("side " << side) {
            Match match({champion}, {fmt::format("side={}", side), "rules=contest"}, 1);
            const wire::SafeZone& zone = match.rules().zone.value();
            // The end of the last stretch in which the zone has room to spare.
            const Turn turn = zone.interval() * (zone.closing_count() - (side == 2 ? 2 : 1)) - 20;
            int blows_at_teammates = 0;
            while (match.lasts_until(turn)) {
                match.play_turn();
                for (int id = 0; id < squad_size; ++id)
                    if (const auto aim = aim_of<wire::Attack>(match.player(id).command))
                        blows_at_teammates += match.player(id).reader.seen().is_teammate(*aim) ? 1 : 0;
            }
            BOOST_TEST(blows_at_teammates == 0);
            for (int id = 0; id < squad_size; ++id) {
                const worlds::eight_d::Bot& bot = match.world().bots()[id];
                const bool is_burnt =
                    bot.alive() ? !match.rules().is_safe(match.cell_of(id), turn) : bot.burned_on == bot.left_on;
                BOOST_TEST(!is_burnt, "bot " << id);
            }
        }
}

BOOST_AUTO_TEST_CASE(a_sweep_brings_all_four_next_to_a_sitter_in_one_turn) {
    std::string map;
    for (const char* at : {"0, 0", "0, 2", "2, 0", "2, 2"})
        map += fmt::format("[[bots]]\nteam = 0\nat = [{}, 0, 0, 0, 0, 0, 0]\n", at);
    map += "[[bots]]\nteam = 1\nat = [1, 1, 1, 1, 1, 1, 1, 2]\n";
    int sweeps = 0;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) BOOST_TEST_CONTEXT("seed " << seed) {
            Match match({champion, {}}, {}, seed, map);
            int turns_in_formation = 0;
            int attackers = 0;
            while (attackers == 0 && match.lasts_until(1000)) {
                turns_in_formation = is_marching(match) ? turns_in_formation + 1 : 0;
                match.play_turn();
                for (int id = 0; id < squad_size; ++id)
                    attackers += distance(match.cell_of(id), match.cell_of(squad_size)) == 1 ? 1 : 0;
            }
            // A bot may also come upon it alone, between sweeps. A step takes two turns, as it may need digging.
            if (turns_in_formation >= 2) {
                ++sweeps;
                BOOST_TEST(attackers == squad_size);
            }
            BOOST_TEST(match.play_until().is_won_by(0));
        }
    BOOST_TEST(sweeps >= 4);
}

BOOST_AUTO_TEST_CASE(it_beats_the_top_of_the_ladder_under_both_rules) {
    for (const char* rules : {"rules=contest", "rules=original"})
        BOOST_TEST(wins_in(40, champion, in_style(sentry), {rules}) > 20, rules);
}

BOOST_AUTO_TEST_CASE(weights_that_do_not_fit_the_network_are_refused) {
    const auto weights = std::make_unique<Weights>();
    std::string text;
    weights->for_each_row([&](const auto& row) {
        for (std::size_t count = 0; count < row.size(); ++count) text += "-64 ";
    });
    weights->read(text);
    BOOST_TEST(weights->book.ratings.back() == -0.5F);
    BOOST_CHECK_THROW(weights->read(text + "1 "), std::invalid_argument);
    BOOST_CHECK_THROW(weights->read(text.substr(4)), std::invalid_argument);
}

BOOST_AUTO_TEST_SUITE_END()
