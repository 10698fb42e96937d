#include "arena/games/halite/game.hpp"

#include "bots/behaviours/halite/player.hpp"
#include "bots/halite/prospector/prospector.hpp"
#include "tui/halite/view.hpp"
#include "worlds/halite/illustrator.hpp"
#include "worlds/halite/rules.hpp"

namespace arena::halite {

Game game() {
    const bots::behaviours::Adapter& adapter = bots::behaviours::halite::adapter();
    std::vector<bots::Bundled> bundled{
        {"miner", "3ed2f59ea00be63d", "Mines nearby, returns when full and never hits its own ships",
         bots::perl_bot("halite", "miner.pl", {"Halite.pm"})},
        {"fleet", "8c323d53d39ff758", "Mines the best cells in reach and builds dropoffs; only TOML",
         bots::behaviour_bot(adapter, "halite/fleet"), bots::behaviour_params("halite/fleet")},
        {"prospector", "a9fca44ef7a0c28b", "Plans dropoffs, simulates its mining and weighs every collision",
         bots::compiled_bot(bots::prospector::play), bots::prospector::declared_params},
    };
    const worlds::Rules& rules = worlds::halite::rules();
    return {.rules = rules,
            .make_own_view = tui::halite::make_view,
            .make_illustrator = worlds::halite::make_illustrator,
            .bots = {.game = rules.name, .bundled = std::move(bundled), .behaviours = &adapter},
            .check_script = check_script,
            .make_hlt_writer = make_hlt_writer};
}

} // namespace arena::halite
