#include "arena/games.hpp"

#include "arena/check/script.hpp"
#include "protocol/bad_input.hpp"
#include "protocol/text.hpp"
#include "tui/botwar/cockpit.hpp"
#include "tui/botwar/view.hpp"
#include "tui/eight_d/cockpit.hpp"
#include "tui/eight_d/view.hpp"
#include "tui/halite/view.hpp"
#include "worlds/botwar/rules.hpp"
#include "worlds/eight_d/rules.hpp"
#include "worlds/halite/rules.hpp"

namespace arena {

std::span<const Game> games() {
    static const Game table[] = {
        {worlds::eight_d::rules(), tui::eight_d::make_view, check::eight_d_script, &tui::eight_d::keyboard_play},
        {worlds::botwar::rules(), tui::botwar::make_view, check::botwar_script, &tui::botwar::keyboard_play},
        {worlds::halite::rules(), tui::halite::make_view, check::halite_script},
    };
    return table;
}

const Game& find_game(std::string_view name) {
    std::vector<std::string> names;
    for (const Game& game : games()) {
        if (protocol::equal_ignoring_case(game.rules.name, name)) return game;
        names.emplace_back(game.rules.name);
    }
    throw protocol::BadInput("{}", protocol::unknown_name("game", name, names));
}

} // namespace arena
