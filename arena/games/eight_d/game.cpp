#include "arena/games/eight_d/game.hpp"

#include "bots/eight_d/champion/champion.hpp"
#include "tui/eight_d/human_view.hpp"
#include "tui/eight_d/view.hpp"
#include "worlds/eight_d/illustrator.hpp"
#include "worlds/eight_d/rules.hpp"

namespace arena::eight_d {

Game game() {
    std::vector<bots::Bundled> bundled{
        {"walker", "929c8a36e303ef2b", "Wanders and digs, and harms nobody",
         bots::perl_bot("eight_d", "walker.pl", {"EightD.pm"})},
        {"hunter", "26053fa6169b0883", "Finds the centre, sweeps around it and hits the weakest enemy",
         bots::perl_bot("eight_d", "hunter.pl", {"EightD.pm", "Compass.pm"})},
        {"builder", "87284e383395c783", "Scouts, walls enemies off, signals to its team and takes bonuses",
         bots::perl_bot("eight_d", "builder.pl", {"EightD.pm", "Compass.pm"})},
        {"champion", "e7e0818f9e7f5854", "Plans through labels, holds the centre as a trap and raids in formation",
         bots::compiled_bot(bots::champion::play)},
    };
    const worlds::Rules& rules = worlds::eight_d::rules();
    return {.rules = rules,
            .make_own_view = tui::eight_d::make_view,
            .make_illustrator = worlds::eight_d::make_illustrator,
            .bots = {.game = rules.name, .bundled = std::move(bundled)},
            .check_script = check_script,
            .keyboard_play = &tui::eight_d::keyboard_play};
}

} // namespace arena::eight_d
