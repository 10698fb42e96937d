#include "bots/eight_d/champion/plan.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

using namespace bots::eight_d;

BOOST_AUTO_TEST_SUITE(champion_plan)

BOOST_AUTO_TEST_CASE(a_squad_has_one_tactic_at_a_time_and_a_safe_post_for_each_bot) {
    std::set<Tactic> tactics;
    for (std::uint64_t secret = 0; secret < 40; ++secret) {
        const int side = 3 + static_cast<int>(secret % 3);
        const Rules rules{.side = side, .zone = wire::SafeZone(side, std::int64_t{1000} * (side / 2))};
        std::vector<Plan> plans;
        for (int rank = 0; rank < squad_size; ++rank) plans.emplace_back(rules, secret, rank);
        bool is_sound = true;
        for (Turn turn = 1; turn < 1000; ++turn) {
            std::vector<Cell> posts;
            for (const Plan& plan : plans) {
                const Plan::Orders orders = plan.orders(turn);
                is_sound &= orders.tactic == plans[0].orders(turn).tactic;
                tactics.insert(orders.tactic);
                if (orders.tactic == Tactic::free) continue;
                const Cell& post = orders.station.post;
                is_sound &= rules.is_inside(post) && rules.is_safe(post, turn) && std::ranges::count(posts, post) == 0;
                posts.push_back(post);
            }
        }
        BOOST_TEST(is_sound, "secret " << secret);
    }
    BOOST_TEST(std::ssize(tactics) == tactic_count);
}

BOOST_AUTO_TEST_CASE(a_raid_goes_a_step_at_a_time_and_surrounds_each_post_of_the_plane) {
    const Rules rules;
    for (const Tactic raid : {Tactic::sweep, Tactic::pincer})
        for (std::uint64_t key = 0; key < 20; ++key) {
            const auto station = [&](int rank, Tactic tactic, Turn step) {
                return Stations(rules, mix(key, 0), rank).of(tactic, 4 + static_cast<int>(key % 5), step, mix(key, 1));
            };
            std::vector<Cell> hubs;
            for (int rank = 0; rank < squad_size; ++rank)
                for (Turn step = 0; step < (raid == Tactic::sweep ? 8 : 4); ++step) {
                    const Station now = station(rank, raid, step);
                    BOOST_TEST((distance(now.post, now.hub) == 1 &&
                                distance(now.post, station(rank, raid, step + 1).post) == 1));
                    hubs.push_back(now.hub);
                }
            for (int rank = 0; rank < squad_size; ++rank)
                BOOST_TEST(std::ranges::count(hubs, station(rank, Tactic::hold, 0).post) ==
                           (raid == Tactic::sweep ? 4 : 2));
        }
}

BOOST_AUTO_TEST_SUITE_END()
