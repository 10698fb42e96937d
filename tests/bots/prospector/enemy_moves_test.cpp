#include "bots/halite/prospector/enemy_moves.hpp"

#include "tests/bots/prospector/scene.hpp"

using namespace bots::prospector;

namespace {

ByMove first_enemys_chances(const Scene& scene) {
    const Seen seen(scene);
    return seen.enemy_moves.chances(seen.state.enemies.front());
}

/// The chances of an enemy beside the bot's ship, after so many such enemies have hit such a ship, or stayed.
ByMove chances_after(int meetings, bool rams) {
    Scene scene(2, 100);
    GameState state = scene.state();
    EnemyMoves enemy_moves(state);
    const auto show = [&] {
        state.update(scene.frame);
        enemy_moves.update(Collisions(state));
    };
    for (int meeting = 0;; ++meeting) {
        scene.frame = {.turn = 1, .players = {{}, {}}};
        scene.add_ship(16, 16, 500);
        scene.add_enemy(16, 17, 500);
        show();
        if (meeting == meetings) return enemy_moves.chances(state.enemies.front());
        if (rams) scene.frame = {.turn = 2, .players = {{}, {}}, .changes = {{{16, 16}, 100}}};
        show();
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(prospector_enemy_moves)

BOOST_AUTO_TEST_CASE(an_enemy_is_expected_to_mine_a_rich_cell_to_make_for_one_and_to_go_home_when_full) {
    for (const std::size_t players : {2, 4}) {
        Scene scene(players, 20);
        scene.put(20, 4, 800);
        for (const auto& [x, cargo, move] : {std::tuple{20, 200, 'o'}, {21, 200, 'w'}, {21, 1000, 'e'}}) {
            scene.frame.players[1].ships.clear();
            scene.add_enemy(x, 4, cargo);
            BOOST_TEST(best_move(first_enemys_chances(scene)) == move);
        }
    }
}

BOOST_AUTO_TEST_CASE(an_enemy_that_cannot_pay_to_move_stays_for_certain) {
    Scene scene(2, 100);
    scene.add_enemy(20, 4, 9);
    BOOST_TEST(first_enemys_chances(scene) == (ByMove{1, 0, 0, 0, 0}));
}

BOOST_AUTO_TEST_CASE(ramming_seems_likelier_with_each_wreck_and_less_likely_with_each_escape) {
    constexpr std::size_t north = 1;
    BOOST_TEST(chances_after(10, true)[north] > chances_after(0, true)[north]);
    BOOST_TEST(chances_after(10, false)[north] < chances_after(0, false)[north]);
}

BOOST_AUTO_TEST_SUITE_END()
