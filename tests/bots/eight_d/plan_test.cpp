#include "bots/eight_d/champion/plan.hpp"

#include <boost/test/unit_test.hpp>

#include <set>

using namespace bots::eight_d;

BOOST_AUTO_TEST_SUITE(champion_plan)

BOOST_AUTO_TEST_CASE(each_bot_of_a_squad_has_a_safe_post_of_its_own) {
    std::set<std::ptrdiff_t> used;
    for (std::uint64_t key = 0; key < 60; ++key) {
        const int side = 3 + static_cast<int>(key % 3);
        const Turn turn_limit = key % 10 == 0 ? static_cast<Turn>(key + 1) : Turn{1000} * (side / 2);
        const Rules rules{.side = side, .zone = wire::SafeZone(side, turn_limit)};
        Plan plan(rules, Book().draw(key), key, 0);
        bool is_sound = true;
        for (Turn turn = 1; turn <= turn_limit; ++turn) {
            plan.update(turn);
            const Plan::Orders& orders = plan.orders();
            used.insert(std::ranges::find(tactics, orders.tactic) - tactics.begin());
            is_sound &= orders.end > turn;
            for (const Cell& post : orders.posts)
                is_sound &= !orders.has_posts() || (rules.is_inside(post) && rules.is_safe(post, turn) &&
                                                    std::ranges::count(orders.posts, post) == 1);
        }
        BOOST_TEST(is_sound, "key " << key);
    }
    BOOST_TEST(std::ssize(used) == tactic_count);
}

BOOST_AUTO_TEST_CASE(a_bot_that_joins_in_any_turn_has_the_orders_of_the_others) {
    for (std::uint64_t key = 0; key < 10; ++key) {
        const Rules rules{.zone = key == 0 ? std::nullopt : std::optional(wire::SafeZone(3, 1000))};
        const Timetable timetable = Book().draw(key);
        Plan early(rules, timetable, key, 0);
        bool agree = true;
        for (Turn turn = 1; turn < 700; ++turn) {
            Plan late(rules, timetable, key, 3);
            early.update(turn);
            late.update(turn);
            agree &= early.orders() == late.orders() && early.next_orders() == late.next_orders();
        }
        BOOST_TEST(agree, "key " << key);
    }
}

BOOST_AUTO_TEST_CASE(a_march_goes_a_step_at_a_time_and_a_ring_surrounds_each_cell_of_its_axes) {
    for (const Tactic& tactic : tactics)
        for (std::uint64_t key = 0; key < 5 && tactic.is_marching(); ++key) {
            const auto posts = [&](Turn step) {
                return posts_of(tactic, Cell::all(1), axis_count, step, mix(key, 0), mix(key, 1));
            };
            std::set<decltype(Cell::coordinates)> middles;
            int longest_step = 0;
            for (Turn step = 0; step < 200; ++step) {
                const Posts now = posts(step);
                for (int rank = 0; rank < squad_size; ++rank)
                    longest_step = std::max(longest_step, distance(now[rank], posts(step + 1)[rank]));
                middles.insert((now[0] + step_between(now[0], now[2])).coordinates);
            }
            BOOST_TEST(longest_step == 1);
            constexpr std::array cells{1U, 3U, 9U, 27U, 81U};
            if (tactic.shape == Tactic::Shape::ring) BOOST_TEST(middles.size() == cells[tactic.reach]);
        }
}

BOOST_AUTO_TEST_CASE(with_no_zone_a_team_ends_by_circling_the_centre_a_step_at_a_time) {
    const Rules rules;
    Plan plan(rules, Book().draw(1), 1, 0);
    std::set<decltype(Cell::coordinates)> middles;
    for (Turn turn = 700; turn < 1000; ++turn) {
        plan.update(turn);
        const Posts& now = plan.orders().posts;
        const Cell middle = now[0] + step_between(now[0], now[2]);
        middles.insert(middle.coordinates);
        BOOST_REQUIRE(middle != rules.centre());
        for (int rank = 0; rank < squad_size; ++rank) {
            BOOST_REQUIRE(distance(now[rank], middle) == 1);
            BOOST_REQUIRE(distance(now[rank], plan.next_orders().posts[rank]) == 1);
        }
    }
    BOOST_TEST(middles.size() == 8U);
}

BOOST_AUTO_TEST_CASE(a_book_draws_what_it_rates_highly_unless_too_few_axes_are_open) {
    const Tactic claw{Tactic::Motion::still, Tactic::Shape::claw};
    const auto index = static_cast<int>(std::ranges::find(tactics, claw) - tactics.begin());
    Book book;
    for (int slot = 0; slot < Timetable::slots; ++slot) book.ratings[Book::facts(slot, {}, index)[1]] = 30;
    const Timetable timetable = book.draw(1);
    for (int slot = 0; slot < Timetable::slots; ++slot)
        BOOST_TEST((timetable.tactics[slot] == claw) == (Timetable::open_axes_in(slot) >= 4), "slot " << slot);
}

BOOST_AUTO_TEST_CASE(about_three_timetables_in_ten_get_a_sweep_while_four_axes_are_open) {
    constexpr int last_such_slot = 14;
    int sweeps = 0;
    for (std::uint64_t key = 0; key < 1000; ++key) {
        const Timetable timetable = with_surprise({}, key);
        sweeps += timetable.tactics[last_such_slot].motion == Tactic::Motion::sweep ? 1 : 0;
        BOOST_REQUIRE(!timetable.tactics[last_such_slot + 1].is_marching());
    }
    BOOST_TEST(std::abs(sweeps - 300) < 50);
}

BOOST_AUTO_TEST_SUITE_END()
