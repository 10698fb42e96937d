#include "worlds/botwar/rules.hpp"

#include "worlds/botwar/world.hpp"

namespace worlds::botwar {
namespace {

constexpr Turn default_turn_limit = 5000;
constexpr double max_cells = Board::max_side * Board::max_side;
/// The energy of 64 such masters, times the gain of the hottest blast, still fits 64 bits.
constexpr double max_start_energy = 1e15;

std::unique_ptr<worlds::World> create(Setup& setup) {
    setup.turn_limit = setup.turn_limit.value_or(default_turn_limit);
    Random random(setup.seed, SeedUse::world);
    Start start = setup.map ? mapped_start(setup, *setup.map) : generated_start(setup, random);
    for (const Population& population : populations)
        setup.settings.settle(population.setting, start.board.width() * start.board.height() / population.cells_each);
    return std::make_unique<World>(setup, std::move(start), random);
}

SettingSpec automatic(std::string name, double min, double max, std::string help) {
    return {std::move(name), SettingSpec::Type::integer, "auto", min, max, {"auto"}, std::move(help)};
}

} // namespace

const Rules& rules() {
    using enum SettingSpec::Type;
    static const Rules declared{
        .name = "botwar",
        .title = "Botwar",
        .summary = "Masters and their mini-bots gather energy on a torus. From Scalatron.",
        .version = 2, // In version 1, rules=documented settles the beasts' ties by seat, as Scalatron does.
        .settings =
            {
                {"rules", word, "documented", 0, 0, {"documented", "original"}, "As described, or as Scalatron runs"},
                automatic("width", Board::min_side, Board::max_side, "auto: 50 to 200, by the players"),
                automatic("height", Board::min_side, Board::max_side, "Likewise"),
                {"perimeter", word, "open", 0, 0, {"none", "open", "closed"}, "The wall round the edge"},
                automatic("walls", 0, max_cells, "Wall shapes; auto: cells / 300"),
                automatic("zugars", 0, max_cells, "Good plants; auto: cells / 250"),
                automatic("toxifera", 0, max_cells, "Bad plants; auto: cells / 350"),
                automatic("fluppets", 0, max_cells, "Good beasts; auto: cells / 350"),
                automatic("snorgs", 0, max_cells, "Bad beasts; auto: cells / 500"),
                {"max_slaves", integer, "unlimited", 0, max_cells, {"unlimited"}, "Mini-bots a player may have"},
                {"beasts_move", boolean, true, 0, 0, {}, "Whether beasts chase and flee"},
                {"start_energy", integer, 1000, 0, max_start_energy, {}, "A master's energy at the start"},
            },
        .create = create,
        .counted_metrics = Figures::all_names(),
    };
    return declared;
}

} // namespace worlds::botwar
