#include "bots/halite/prospector/moves.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

namespace {

std::string letters(std::span<const Direction> moves) {
    std::string text;
    for (const Direction move : moves) text += static_cast<char>(move);
    return text;
}

struct Traffic : Scene {
    std::string settled(const std::vector<MoveRequest>& requests) const {
        const GameState seen = state();
        return letters(settle_moves(seen, CollisionRisk(seen), requests));
    }
    static MoveRequest step(const Ship& ship, int x, int y) { return {ship, cell(x, y), cell(x, y)}; }
};

} // namespace

BOOST_FIXTURE_TEST_SUITE(prospector_moves, Traffic)

BOOST_AUTO_TEST_CASE(moves_rank_preferred_then_towards_then_staying_then_away) {
    MoveRequest request{add_ship(10, 10), cell(11, 10), cell(14, 14)};
    BOOST_TEST(letters(ranked_moves(state(), request)) == "esonw");
    request.turns_held_up = 10;
    BOOST_TEST(letters(ranked_moves(state(), request)) == "esnwo");
}

BOOST_AUTO_TEST_CASE(the_later_of_two_ships_falls_back_and_two_may_swap) {
    const Ship first = add_ship(10, 10);
    const Ship second = add_ship(11, 11);
    BOOST_TEST(settled({step(first, 11, 10), {second, cell(11, 10), cell(13, 8)}}) == "ee");
    BOOST_TEST(settled({step(first, 11, 10), step(second, 11, 10)}) == "eo");
    BOOST_TEST(settled({step(first, 11, 10), step(add_ship(11, 10), 10, 10)}) == "ew");
}

BOOST_AUTO_TEST_CASE(a_ship_that_cannot_pay_to_move_keeps_its_cell) {
    put(11, 10, 500);
    BOOST_TEST(settled({step(add_ship(10, 10), 11, 10), step(add_ship(11, 10, 49), 12, 10)}) == "oo");
}

BOOST_AUTO_TEST_CASE(ships_share_a_depot_only_on_their_last_trip) {
    std::vector requests{step(add_ship(3, 4, 900), 4, 4), step(add_ship(5, 4, 900), 4, 4)};
    BOOST_TEST(settled(requests) == "eo");
    for (MoveRequest& request : requests) request.is_last_trip = true;
    BOOST_TEST(settled(requests) == "ew");
}

BOOST_AUTO_TEST_CASE(a_loaded_ship_risks_an_enemy_only_with_help_close_by_and_the_nearer_depot) {
    const Ship ship = add_ship(8, 6, 900);
    add_enemy(8, 4, 300);
    const MoveRequest request{ship, cell(8, 5), cell(4, 4)};
    init.shipyards = {{24, 20}, {9, 1}};
    BOOST_TEST(settled({request}) == "w");
    init.shipyards = {{4, 4}, {27, 4}};
    add_ship(9, 5);
    add_ship(7, 5);
    BOOST_TEST(settled({request}) == "n");
}

BOOST_AUTO_TEST_CASE(an_enemy_cannot_block_a_depot) {
    add_enemy(4, 4);
    BOOST_TEST(settled({step(add_ship(5, 4, 1000), 4, 4)}) == "w");
}

BOOST_AUTO_TEST_CASE(an_empty_ship_rams_a_full_one_in_a_duel_but_not_in_a_crowd) {
    for (const std::size_t players : {2, 4}) {
        Scene scene(players, 200);
        const Ship ship = scene.add_ship(8, 8);
        const Ship enemy = scene.add_enemy(9, 8, 900);
        BOOST_TEST((prey_of(scene.state(), ship) == enemy.at) == (players == 2));
    }
}

BOOST_AUTO_TEST_CASE(a_risk_grows_with_each_wreck_and_shrinks_with_each_escape) {
    const Ship ship = add_ship(20, 8, 900);
    add_enemy(21, 8);
    GameState seen = state();
    CollisionRisk collision_risk(seen);
    const double at_first = collision_risk.risk(ship, ship.at);
    collision_risk.note(ship, ship.at);
    collision_risk.learn();
    BOOST_TEST(collision_risk.risk(ship, ship.at) < at_first);
    collision_risk.note(ship, ship.at);
    frame.players[0].ships.clear();
    seen.update(frame);
    collision_risk.learn();
    BOOST_TEST(collision_risk.risk(ship, ship.at) > at_first);
}

BOOST_AUTO_TEST_SUITE_END()
