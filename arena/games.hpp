#pragma once

#include "worlds/rules.hpp"

namespace tui {
class View;
struct KeyboardPlay;
} // namespace tui

namespace arena {

namespace check {
struct Script;
}

/// A row of the table of games.
struct Game {
    const worlds::Rules& rules;
    std::unique_ptr<tui::View> (*make_view)();
    const check::Script& (*check_script)();
    const tui::KeyboardPlay* keyboard_play = nullptr; ///< Null if a person cannot play it.
};

std::span<const Game> games();
/// In any letter case. Throws BadInput.
const Game& find_game(std::string_view name);

} // namespace arena
