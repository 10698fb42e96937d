#include "arena/games/botwar/game.hpp"

#include "bots/behaviours/botwar/player.hpp"
#include "tui/botwar/human_view.hpp"
#include "tui/botwar/view.hpp"
#include "worlds/botwar/illustrator.hpp"
#include "worlds/botwar/rules.hpp"

namespace arena::botwar {

Game game() {
    const bots::behaviours::Adapter& adapter = bots::behaviours::botwar::adapter();
    std::vector<bots::Bundled> bundled{
        {"forager", "cef82a7077814e33", "Finds paths to food and avoids harm",
         bots::perl_bot("botwar", "forager.pl", {"Botwar.pm"})},
        {"raider", "6d08bd8269f77273", "Sends out gatherers that come home, and fires missiles",
         bots::perl_bot("botwar", "raider.pl", {"Botwar.pm"})},
        {"swarm", "7610bec783fb35a1", "Breeds hundreds of mini-bots that graze and bring it home; only TOML",
         bots::behaviour_bot(adapter, "botwar/swarm"), bots::behaviour_params("botwar/swarm")},
    };
    const worlds::Rules& rules = worlds::botwar::rules();
    return {.rules = rules,
            .make_own_view = tui::botwar::make_view,
            .make_illustrator = worlds::botwar::make_illustrator,
            .bots = {.game = rules.name, .bundled = std::move(bundled), .behaviours = &adapter, .takes_plug_ins = true},
            .check_script = check_script,
            .keyboard_play = &tui::botwar::keyboard_play};
}

} // namespace arena::botwar
