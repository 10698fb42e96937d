#include "arena/games/eight_d/game.hpp"

#include "bots/eight_d/champion/champion.hpp"
#include "bots/eight_d/ladder/ladder.hpp"
#include "bots/eight_d/ladder/styled.hpp"
#include "tui/eight_d/human_view.hpp"
#include "tui/eight_d/view.hpp"
#include "worlds/eight_d/illustrator.hpp"
#include "worlds/eight_d/rules.hpp"

namespace arena::eight_d {

Game game() {
    using namespace bots::eight_d;
    std::vector<bots::Bundled> bundled{
        {"walker", "929c8a36e303ef2b", "Wanders and digs, and harms nobody",
         bots::perl_bot("eight_d", "walker.pl", {"EightD.pm"})},
        {"hunter", "26053fa6169b0883", "Finds the centre, sweeps around it and hits the weakest enemy",
         bots::perl_bot("eight_d", "hunter.pl", {"EightD.pm", "Compass.pm"})},
        {"builder", "87284e383395c783", "Scouts, walls enemies off, signals to its team and takes bonuses",
         bots::perl_bot("eight_d", "builder.pl", {"EightD.pm", "Compass.pm"})},
        {"clockwork", "663b4e450e7f3110", "Counts turns, and raids the centre's neighbours four against one",
         bots::compiled_bot(play_as<Styled, clockwork>)},
        {"fort", "6140efd6ed4fce18", "Walls itself in far out, and moves in only as the zone closes",
         bots::compiled_bot(play_as<Styled, fort>)},
        {"sentry", "bb8adf10645803c3", "Walls itself in on the cells that stay safe longest, and strikes at holes",
         bots::compiled_bot(play_as<Styled, sentry>)},
        {"champion", "c41f6d0e92b7a358",
         "Draws a secret timetable for each match, and fights as a neural network has learned to",
         bots::compiled_bot(play_as<Champion>)},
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
