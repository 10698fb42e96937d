#include "worlds/eight_d/rules.hpp"

#include "support/bad_input.hpp"
#include "worlds/eight_d/start.hpp"
#include "worlds/eight_d/world.hpp"

namespace worlds::eight_d {
namespace {

constexpr Turn default_turn_limit = 1000;
/// Under `rules=contest` the zone closes by the turn limit, and in a larger world a bot needs longer to get inside.
constexpr Turn contest_turns_per_cell_of_side = 200;
constexpr double max_damage = 1'000'000;

std::unique_ptr<worlds::World> create(Setup& setup) {
    const std::int64_t low = setup.settings.integer("damage_min");
    const std::int64_t high = setup.settings.integer("damage_max");
    if (low > high) throw support::BadInput("damage_min ({}) must be no more than damage_max ({})", low, high);
    Random random(setup.seed, SeedUse::world);
    const Start start = setup.map ? mapped_start(setup, *setup.map) : random_start(setup, random);
    const Turn turns_to_close = is_contest(setup) ? contest_turns_per_cell_of_side * setup.settings.integer("side") : 0;
    setup.turn_limit = setup.turn_limit.value_or(std::max(default_turn_limit, turns_to_close));
    return std::make_unique<World>(setup, start, random);
}

} // namespace

const Rules& rules() {
    using enum SettingSpec::Type;
    static const Rules declared{
        .name = "8d",
        .title = "8D",
        .summary = "Teams fight in an eight-dimensional cube; the last one standing wins. By Jake Bott.",
        .settings =
            {
                {"side", integer, 3, 2, max_side, {}, "Cells along each of the eight axes"},
                {"team_size", integer, 4, 1, 256, {}, "Bots in a team, a process each; at most 1024 in all"},
                {"fill", real, 0.5, 0, 1, {}, "The chance that a cell starts filled"},
                {"health", integer, 100, 1, max_health, {}, "A bot's health at the start"},
                {"damage_min", integer, 20, 0, max_damage, {}, "The weakest hit"},
                {"damage_max", integer, 60, 0, max_damage, {}, "The strongest hit"},
                {"bonuses", real, 0.0, 0, 1, {}, "The share of filled cells that hold a bonus"},
                {"rules", word, "original", 0, 0, {"original", "contest"}, "contest: a safe zone closes on the centre"},
            },
        .tells_settings = true,
        .create = create,
        .counted_metrics = Figures::all_names(),
    };
    return declared;
}

} // namespace worlds::eight_d
