#include "worlds/halite/rules.hpp"

#include "support/bad_input.hpp"
#include "worlds/halite/world.hpp"

namespace worlds::halite {
namespace {

constexpr double max_side = 1024;
constexpr Turn shortest_default_game = 400;

Turn default_turn_limit(Torus map) {
    return shortest_default_game + std::max(std::max(map.width, map.height) - 32, 0) * 100 / 32;
}

std::unique_ptr<worlds::World> create(Setup& setup) {
    if (setup.map) throw support::BadInput("halite takes no --map: its maps come from --seed, width and height");
    const std::uint32_t map_seed = map_seed_of(setup.seed);
    const int side = default_side(map_seed);
    const Torus map{static_cast<int>(setup.settings.settle("width", side)),
                    static_cast<int>(setup.settings.settle("height", side))};
    const protocol::halite::Constants constants{map_seed, side, setup.turn_limit.value_or(default_turn_limit(map)),
                                                setup.turn_limit.value_or(shortest_default_game)};
    setup.turn_limit = constants.max_turns;
    return std::make_unique<World>(setup.names, constants,
                                   generate(map_seed, map, static_cast<int>(setup.names.size())));
}

} // namespace

const Rules& rules() {
    using enum SettingSpec::Type;
    static const Rules declared{
        .name = "halite",
        .title = "Halite III",
        .summary = "Fleets mine a sea of halite; the richest wins. By Two Sigma.",
        .max_players = 16,
        .timeout = std::chrono::seconds(2),
        .startup_timeout = std::chrono::seconds(30),
        .startup_turns = 0,
        .settings =
            {
                {"width", integer, "auto", 1, max_side, {"auto"}, "auto: 32, 40, 48, 56 or 64, by the seed"},
                {"height", integer, "auto", 1, max_side, {"auto"}, "Likewise"},
            },
        .create = create,
        .counted_metrics = Figures::all_names(),
        .map_leaves_no_chance = true,
    };
    return declared;
}

} // namespace worlds::halite
