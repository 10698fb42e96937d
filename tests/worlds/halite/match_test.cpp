#include "tests/harness/bad_input.hpp"
#include "tests/worlds/halite/scene.hpp"
#include "tests/worlds/random_play.hpp"

#include <set>

using namespace testing;
using namespace testing::halite;
namespace wire = protocol::halite;

namespace {

worlds::Setup sized(int players, int width, int height, std::uint32_t seed = 1) {
    return setup_of(rules(), players, {fmt::format("width={}", width), fmt::format("height={}", height)}, seed);
}

worlds::Setup pond(int players) {
    worlds::Setup setup = sized(players, 12, 8);
    setup.turn_limit = 80;
    return setup;
}

std::string plausible(const Question& question, worlds::Random& random) {
    const auto& world = dynamic_cast<const World&>(question.world);
    const worlds::halite::Player& me = world.players()[question.seat];
    Halite money = me.bank;
    const auto buys = [&](Halite cost, int one_in) {
        const bool bought = cost <= money && random.between(1, one_in) == 1;
        money -= bought ? cost : 0;
        return bought;
    };
    std::vector<wire::Command> commands;
    for (const wire::Ship& ship : me.ships) {
        const Halite cost = std::max<Halite>(wire::dropoff_cost - ship.cargo - world.halite_at(ship.at), 0);
        if (world.structure_at(ship.at) == worlds::halite::nobody && buys(cost, 8))
            commands.emplace_back(wire::Construct{ship.id});
        else if (random.between(0, 2) > 0)
            commands.emplace_back(wire::Move{ship.id, wire::Direction{"nsewo"[random.between(0, 4)]}});
    }
    if (buys(wire::ship_cost, 6)) commands.emplace_back(wire::Spawn{});
    return wire::format_commands(commands);
}

void invariant(Driver& match) {
    const World& world = world_of(match);
    Halite total = 0;
    for (int cell = 0; cell < world.map().cells(); ++cell) {
        const Position at = world.map().position(cell);
        total += world.halite_at(at);
        if (world.halite_at(at) < 0 || (world.halite_at(at) > 0 && world.structure_at(at) != worlds::halite::nobody))
            BOOST_FAIL("cell " << cell << " holds " << world.halite_at(at));
    }
    BOOST_REQUIRE_EQUAL(total, world.halite_left());
    std::set<int> cells;
    std::set<wire::ShipId> ids;
    for (const worlds::halite::Player& player : world.players()) {
        BOOST_REQUIRE(player.bank >= 0 && (!player.removed || player.ships.empty()));
        for (const wire::Ship& ship : player.ships) {
            BOOST_REQUIRE(ship.cargo >= 0 && ship.cargo <= wire::ship_capacity);
            BOOST_REQUIRE(cells.insert(world.map().cell_number(ship.at)).second && ids.insert(ship.id).second);
        }
    }
}

} // namespace

BOOST_AUTO_TEST_SUITE(halite_match)

BOOST_AUTO_TEST_CASE(the_contests_sizes_have_their_turn_limits_and_shipyards) {
    for (const auto& [side, turns, of_two, of_four] :
         {std::array{32, 400, 8, 8}, {40, 425, 11, 11}, {48, 450, 12, 14}, {56, 475, 14, 18}, {64, 500, 16, 21}}) {
        BOOST_TEST_INFO_SCOPE("side " << side);
        const Driver duel(rules(), sized(2, side, side));
        const Driver four(rules(), sized(4, side, side));
        BOOST_CHECK(duel.setup().turn_limit == turns);
        BOOST_CHECK((world_of(duel).players()[0].shipyard == Position{of_two, side / 2}));
        BOOST_CHECK((world_of(four).players()[0].shipyard == Position{of_four, of_four}));
        BOOST_CHECK((world_of(four).players()[1].shipyard == Position{side - 1 - of_four, of_four}));
    }
}

BOOST_AUTO_TEST_CASE(the_seed_picks_the_size) {
    // The first output of std::mt19937 is 1791095845 for seed 1, and 1608637542 for 42.
    BOOST_TEST(world_of(Driver(rules(), setup_of(rules(), 2, {}, 1))).map().width == 32);
    BOOST_TEST(world_of(Driver(rules(), setup_of(rules(), 2, {"width=8"}, 42))).map().height == 48);
}

BOOST_AUTO_TEST_CASE(every_player_finds_the_same_sea_in_a_mirror) {
    for (const int players : {2, 4, 8, 16}) {
        const Driver match(rules(), sized(players, 24, 20, players));
        for (int cell = 0; cell < 24 * 20; ++cell) {
            const auto [x, y] = world_of(match).map().position(cell);
            BOOST_REQUIRE(halite_at(match, x, y) <= 1000);
            BOOST_REQUIRE_EQUAL(halite_at(match, x, y), halite_at(match, 23 - x, players > 2 ? 19 - y : y));
        }
    }
}

BOOST_AUTO_TEST_CASE(players_and_sizes_that_do_not_tile_are_refused_with_some_that_do) {
    const auto complaint = [](worlds::Setup setup) { return complaint_of([&] { rules().create(setup); }); };
    BOOST_TEST(contains(complaint(sized(3, 32, 32)), "1, 2, 4, 8 or 16 players"));
    BOOST_TEST(contains(complaint(sized(8, 34, 32)), "width of 34: it must be a multiple of 4, such as 32 or 36"));
    BOOST_TEST(contains(complaint(sized(4, 32, 1)), "height of 1: it must be a multiple of 2, such as 2 or 4"));
    BOOST_TEST(complaint(sized(2, 32, 33)) == "accepted");
    BOOST_TEST(contains(complaint(setup_of(rules(), 2, {}, 1, "1 2")), "takes no --map"));
}

BOOST_AUTO_TEST_CASE(random_play_keeps_the_rules) {
    for (const int players : {1, 2, 4}) check_random_play(rules(), pond(players), plausible, invariant, 6);
}

// A change to these numbers breaks recorded matches, and needs a new Rules::version.
BOOST_AUTO_TEST_CASE(a_fixed_map_and_playthrough_stay_as_they_are) {
    BOOST_TEST(rules().version == 1);
    // The official engine's map_total_halite for the same game.
    BOOST_TEST(world_of(Driver(rules(), sized(4, 64, 64, 42))).halite_at_start() == 1'009'168);
    BOOST_TEST(fmt::format("{:016x}", digest_of_playthrough(rules(), pond(4), plausible)) == "927e8e14bbe978c7");
}

BOOST_AUTO_TEST_SUITE_END()
