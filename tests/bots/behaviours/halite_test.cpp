#include "bots/behaviours/adapter.hpp"
#include "bots/behaviours/halite/player.hpp"
#include "bots/behaviours/halite/traffic.hpp"
#include "bots/behaviours/loader.hpp"
#include "support/text.hpp"

#include <boost/test/unit_test.hpp>
#include <fmt/format.h>

#include <random>
#include <set>
#include <sstream>

using namespace bots::behaviours;
namespace wire = protocol::halite;

namespace {

/// A bare sea of 32 x 32, with our shipyard at 8, 8.
wire::Init sea() {
    return {.constants = {.max_turns = 100},
            .shipyards = {{8, 8}, {24, 24}},
            .map = {32, 32},
            .cells = std::vector<wire::Halite>(32 * 32)};
}

struct Scene {
    std::vector<wire::Ship> ours;
    std::vector<wire::Ship> theirs;
    std::vector<wire::Frame::Change> halite;
    wire::Halite bank = 0;

    wire::Frame frame() const { return {1, {{bank, ours}, {0, theirs}}, halite}; }
};

struct Said {
    std::string answers;
    std::string log;
};

Said play(const std::string& activities, const std::vector<Scene>& scenes) {
    std::string text;
    wire::append_init(text, sea());
    for (const Scene& scene : scenes) wire::append_frame(text, scene.frame());
    std::istringstream input(text);
    std::ostringstream output;
    std::ostringstream log;
    const Adapter& adapter = bots::behaviours::halite::adapter();
    adapter.play(load_definition({{"t", activities}}, adapter.vocabulary), 1, {input, output, log});
    return {output.str().substr(output.str().find('\n') + 1), log.str()};
}

std::string game_action(std::string_view actions, const Scene& scene) {
    const std::string answer = play(fmt::format("a.actions = [{}]", actions), {scene}).answers;
    return answer.substr(0, answer.size() - 1);
}

} // namespace

BOOST_AUTO_TEST_SUITE(behaviours_in_halite)

BOOST_AUTO_TEST_CASE(ships_prospect_for_different_cells_that_are_rich_enough) {
    const Scene scene{.ours = {{1, {8, 10}}, {2, {9, 10}}}, .halite = {{{8, 13}, 900}, {{13, 10}, 300}}};
    BOOST_TEST(game_action("'prospect 100'", scene) == "m 1 s m 2 e");
    BOOST_TEST(game_action("'prospect 500'", scene) == "m 1 s");
}

BOOST_AUTO_TEST_CASE(a_ship_rams_only_what_it_seeks_and_avoid_keeps_it_out_of_reach) {
    const Scene next_to{.ours = {{1, {8, 12}}}, .theirs = {{2, {8, 11}, 600}}};
    BOOST_TEST(game_action("'go to depot'", next_to) == "");
    BOOST_TEST(game_action("'seek laden_enemy'", next_to) == "m 1 n");
    BOOST_TEST(game_action("'flee enemy'", next_to) == "m 1 s");
    const Scene near{.ours = {{1, {8, 12}}}, .theirs = {{2, {7, 11}}}};
    BOOST_TEST(game_action("'go to depot'", near) == "m 1 n");
    BOOST_TEST(game_action("'avoid enemy', 'go to depot'", near) == "");
    BOOST_TEST(game_action("'seek laden_enemy'", near) == "");
}

BOOST_AUTO_TEST_CASE(ships_crash_on_a_depot_only_if_told_to_pile_in) {
    const Scene scene{.ours = {{1, {8, 9}}, {2, {9, 8}, 5}}};
    BOOST_TEST(game_action("'go to depot'", scene) == "m 2 w");
    BOOST_TEST(game_action("'pile_in', 'go to depot'", scene) == "m 1 n m 2 w");
}

BOOST_AUTO_TEST_CASE(no_bot_can_overspend_build_on_a_structure_or_spawn_under_a_ship) {
    const std::string spender = "a = { reactive = ['build', 'spawn'], actions = 'wait' }";
    BOOST_TEST(play(spender, {{.ours = {{1, {1, 1}, 500}, {2, {2, 2}}}, .bank = 4499}}).answers == "c 1\n");
    BOOST_TEST(play(spender, {{.ours = {{1, {1, 1}, 500}, {2, {2, 2}}}, .bank = 4500}}).answers == "c 1 g\n");
    BOOST_TEST(play(spender, {{.ours = {{1, {8, 8}}, {2, {24, 24}}}, .bank = 9000}}).answers == "\n");
}

BOOST_AUTO_TEST_CASE(a_stack_is_logged_when_it_changes_and_a_sunk_ship_frees_its_slot) {
    const Scene both{.ours = {{2, {2, 2}}, {1, {1, 1}}}};
    BOOST_TEST(
        play("post = { capacity = 1, requires = 'ship', actions = 'wait 9' }", {both, both, {{{2, {2, 2}}}}}).log ==
        "ship 1: wait 9 < post\nship 2: idle\nshipyard: idle\nship 2: wait 9 < post\n");
}

BOOST_AUTO_TEST_CASE(whatever_a_crowd_wishes_no_two_ships_end_on_one_cell) {
    std::mt19937 random(1);
    int moved = 0;
    for (int round = 0; round < 200; ++round) {
        Scene scene;
        for (int cell = 0; cell < 36; ++cell)
            if (random() % 4 != 0)
                scene.ours.push_back({cell, {6 + cell % 6, 6 + cell / 6}, wire::Halite(random() % 9)});
        halite::KnownMap known_map(sea());
        known_map.update(scene.frame());
        std::vector<halite::MoveRequest> requests;
        for (const wire::Ship& ship : known_map.me().ships) {
            requests.push_back({&ship});
            while (random() % 4 != 0)
                requests.back().moves.push_back(static_cast<wire::Direction>("nsewo"[random() % 5]));
        }
        const halite::Traffic traffic(known_map, requests);
        std::set<int> ends;
        for (std::size_t index = 0; index < requests.size(); ++index) {
            const wire::Direction move = traffic.move(index);
            const wire::Position end = known_map.map().stepped(requests[index].ship->at, move);
            BOOST_REQUIRE(ends.insert(known_map.map().cell_number(end)).second);
            BOOST_REQUIRE(move == wire::Direction::still || std::ranges::count(requests[index].moves, move) > 0);
            moved += move != wire::Direction::still ? 1 : 0;
        }
        BOOST_REQUIRE(traffic.will_hold_a_ship({8, 8}) == ends.contains(known_map.map().cell_number({8, 8})));
    }
    BOOST_TEST(moved > 1000);
}

BOOST_AUTO_TEST_SUITE_END()
