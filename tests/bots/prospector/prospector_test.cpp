#include "bots/halite/prospector/prospector.hpp"

#include "tests/bots/prospector/scene.hpp"

#include <random>

using namespace bots::prospector;

namespace {

std::string answer_to(const Scene& scene) { return wire::format_commands(Prospector(scene.init).answer(scene.frame)); }

/// Any size up to 24x24, crowded, at any time of the match.
Scene random_scene(std::mt19937& random) {
    const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
    Scene scene(below(2) == 0 ? 2 : 4);
    wire::Torus& map = scene.init.map;
    map = {2 + below(23), 2 + below(23)};
    scene.init.cells.resize(map.cells());
    for (wire::Halite& halite : scene.init.cells) halite = below(4) == 0 ? below(1000) : below(200);
    for (std::size_t player = 0; player < scene.init.shipyards.size(); ++player) {
        scene.init.shipyards[player] = map.position(static_cast<int>(player));
        scene.init.cells[player] = 0;
    }
    const int density = 1 + below(8);
    for (Cell cell = 0; cell < map.cells(); ++cell) {
        if (cell < 60 && below(density) == 0)
            scene.add_ship(cell % map.width, cell / map.width, below(3) * below(501), below(3) / 2);
    }
    scene.frame.turn = 1 + below(300);
    scene.frame.players[0].bank = below(6000);
    return scene;
}

} // namespace

BOOST_FIXTURE_TEST_SUITE(prospector_turns, Scene)

BOOST_AUTO_TEST_CASE(a_full_ship_goes_home_but_waits_a_turn_for_a_new_one_to_be_spawned) {
    put_field({16, 16}, 12, 300);
    add_ship(4, 5, 1000);
    BOOST_TEST(answer_to(*this) == "m 0 n");
    frame.players[0].bank = 1000;
    BOOST_TEST(answer_to(*this) == "g");
}

BOOST_AUTO_TEST_CASE(a_ship_gives_up_the_richer_cell_once_a_nearer_one_has_claimed_it) {
    put(10, 4, 900);
    put(1, 4, 400);
    add_ship(6, 4);
    add_ship(9, 4);
    Prospector bot(init);
    BOOST_TEST(wire::format_commands(bot.answer(frame)) == "m 0 e m 1 e");
    BOOST_TEST(wire::format_commands(bot.answer(frame)) == "m 0 w m 1 e");
}

BOOST_AUTO_TEST_CASE(a_full_ship_goes_around_an_enemy_in_its_way) {
    put_field({16, 16}, 12, 500);
    put(7, 4, 500);
    add_ship(8, 4, 1000);
    add_enemy(7, 4);
    BOOST_TEST((answer_to(*this) == "m 0 n" || answer_to(*this) == "m 0 s"));
}

BOOST_AUTO_TEST_CASE(at_the_end_an_empty_ship_makes_for_a_loaded_enemy) {
    add_ship(20, 4);
    add_enemy(23, 4, 800);
    frame.turn = 395;
    BOOST_TEST(answer_to(*this) == "m 0 e");
}

BOOST_AUTO_TEST_CASE(at_the_end_a_ship_leaves_a_rich_cell_to_bring_its_cargo_home) {
    put(9, 4, 900);
    add_ship(9, 4, 300);
    BOOST_TEST(answer_to(*this) == "");
    frame.turn = 396;
    BOOST_TEST(answer_to(*this) == "m 0 w");
}

BOOST_AUTO_TEST_CASE(no_answer_overspends_or_brings_two_of_its_ships_to_one_cell) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 150; ++trial) {
        const Scene scene = random_scene(random);
        const GameState seen = scene.state();
        std::map<wire::ShipId, Ship> waiting;
        for (const Ship& ship : seen.ships) waiting[ship.id] = ship;
        const auto take = [&](wire::ShipId id) {
            BOOST_REQUIRE(waiting.contains(id));
            return waiting.extract(id).mapped();
        };
        std::multiset<Cell> cells;
        wire::Halite spent = 0;
        for (const wire::Command& command : Prospector(scene.init).answer(scene.frame)) {
            if (const auto* move = std::get_if<wire::Move>(&command)) {
                const Ship ship = take(move->ship);
                BOOST_TEST(seen.can_move(ship));
                cells.insert(seen.map.cell_number(seen.map.stepped(seen.map.position(ship.at), move->direction)));
            } else if (const auto* construct = std::get_if<wire::Construct>(&command)) {
                const Ship ship = take(construct->ship);
                spent += wire::dropoff_cost - ship.cargo - seen.halite[ship.at];
            } else {
                cells.insert(seen.depots.front());
                spent += wire::ship_cost;
            }
        }
        for (const auto& [id, ship] : waiting) cells.insert(ship.at);
        BOOST_TEST((std::ranges::adjacent_find(cells) == cells.end()), "trial " << trial);
        BOOST_TEST(spent <= seen.bank, "trial " << trial);
    }
}

BOOST_AUTO_TEST_CASE(it_answers_with_parameters_at_either_end_of_what_is_accepted) {
    std::mt19937 random(3);
    for (int trial = 0; trial < 30; ++trial) {
        bots::GivenParams given;
        for (const bots::DeclaredParam& param : declared_params())
            if (param.range && random() % 2 == 0)
                given.set(param.name, bots::param_text(random() % 2 == 0 ? 0 : 10 * param.range->max));
        const Scene scene = random_scene(random);
        const std::size_t commands = Prospector(scene.init, params_from(given)).answer(scene.frame).size();
        BOOST_TEST(commands <= scene.frame.players[0].ships.size() + 1);
    }
}

BOOST_AUTO_TEST_CASE(the_order_of_ships_in_a_frame_makes_no_difference) {
    std::mt19937 random(2);
    for (int trial = 0; trial < 50; ++trial) {
        Scene scene = random_scene(random);
        const std::string answer = answer_to(scene);
        for (wire::Frame::Player& player : scene.frame.players) std::ranges::reverse(player.ships);
        BOOST_TEST(answer_to(scene) == answer);
    }
}

BOOST_AUTO_TEST_SUITE_END()
