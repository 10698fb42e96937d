#include "bots/halite/prospector/moves.hpp"

#include "tests/bots/prospector/scene.hpp"

#include <random>
#include <set>

using namespace bots::prospector;

namespace {

struct Traffic : Scene {
    std::string settled(const std::vector<MoveRequest>& requests) const {
        std::string letters;
        for (const std::size_t move : settle_moves(state(), requests)) letters += static_cast<char>(all_moves[move]);
        return letters;
    }
    /// The move is worth so much, staying nothing, and the others less.
    static MoveRequest wish(const Ship& ship, Direction wanted, double value) {
        MoveRequest request{ship};
        for (std::size_t move = 1; move < all_moves.size(); ++move)
            request.values[move] = all_moves[move] == wanted ? value : -10;
        return request;
    }
    ByMove from_collisions(const Ship& ship, int turns_held_up = 0) const {
        const Seen seen(*this);
        return collision_values(seen.state, seen.collisions, seen.enemy_moves, ship, turns_held_up);
    }
};

/// By trying every way to give the ships cells that are not yet taken.
double greatest_sum(const GameState& state, std::span<const MoveRequest> requests, std::set<Cell>& taken) {
    if (requests.empty()) return 0;
    double best = -1e9;
    for (std::size_t move = 0; move < all_moves.size(); ++move) {
        const Cell cell = state.reach(requests[0].ship.at)[move];
        if (!taken.insert(cell).second) continue;
        best = std::max(best, requests[0].values[move] + greatest_sum(state, requests.subspan(1), taken));
        taken.erase(cell);
    }
    return best;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(prospector_moves, Traffic)

BOOST_AUTO_TEST_CASE(a_cell_goes_to_the_ship_that_gains_more_and_two_may_swap) {
    const Ship first = add_ship(10, 10);
    const Ship second = add_ship(11, 11);
    BOOST_TEST(settled({wish(first, Direction::east, 50), wish(second, Direction::north, 40)}) == "eo");
    BOOST_TEST(settled({wish(first, Direction::east, 50), wish(second, Direction::north, 60)}) == "on");
    BOOST_TEST(settled({wish(first, Direction::east, 50), wish(add_ship(11, 10), Direction::west, 5)}) == "ew");
}

BOOST_AUTO_TEST_CASE(no_other_moves_are_worth_more) {
    std::mt19937 random(1);
    const GameState seen = state();
    for (int trial = 0; trial < 40; ++trial) {
        std::vector<MoveRequest> requests;
        for (int place = 0; place < 6; ++place) {
            requests.push_back({{place, cell(10 + place % 3, 10 + place / 3)}});
            for (double& value : requests.back().values) value = static_cast<double>(random() % 100);
        }
        const std::vector<std::size_t> moves = settle_moves(seen, requests);
        double sum = 0;
        for (std::size_t ship = 0; ship < moves.size(); ++ship) sum += requests[ship].values[moves[ship]];
        std::set<Cell> taken;
        BOOST_TEST(sum == greatest_sum(seen, requests, taken), "trial " << trial);
    }
}

BOOST_AUTO_TEST_CASE(a_ship_that_cannot_pay_to_move_keeps_its_cell) {
    put(11, 10, 500);
    BOOST_TEST(settled({wish(add_ship(10, 10), Direction::east, 900),
                        wish(add_ship(11, 10, 49), Direction::east, 900)}) == "oo");
}

BOOST_AUTO_TEST_CASE(ships_share_a_depot_only_on_their_last_trip) {
    std::vector requests{wish(add_ship(3, 4, 900), Direction::east, 60),
                         wish(add_ship(5, 4, 900), Direction::west, 50)};
    BOOST_TEST(settled(requests) == "eo");
    for (MoveRequest& request : requests) request.is_last_trip = true;
    BOOST_TEST(settled(requests) == "ew");
}

BOOST_AUTO_TEST_CASE(a_loaded_ship_shuns_an_empty_enemy_but_less_once_it_has_been_held_up) {
    put(16, 19, 300);
    const Ship ship = add_ship(16, 20, 900);
    add_enemy(16, 19);
    BOOST_TEST(from_collisions(ship)[1] < -500);
    BOOST_TEST(from_collisions(ship)[2] == 0);
    BOOST_TEST(from_collisions(ship, 10)[1] > from_collisions(ship)[1]);
}

BOOST_AUTO_TEST_CASE(an_empty_ship_aims_where_a_full_enemy_will_be) {
    const Ship ship = add_ship(21, 3);
    add_ship(20, 2);
    add_enemy(20, 4, 1000);
    BOOST_TEST(best_move(from_collisions(ship)) == 's');
}

BOOST_AUTO_TEST_CASE(an_enemy_cannot_block_a_depot) {
    add_enemy(4, 4);
    BOOST_TEST(from_collisions(add_ship(5, 4, 1000))[4] == 0);
}

BOOST_AUTO_TEST_SUITE_END()
