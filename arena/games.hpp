#pragma once

#include "worlds/rules.hpp"

namespace tui {
class View;
}

namespace arena {

/// A row of the table of games.
struct Game {
    const worlds::Rules& rules;
    std::unique_ptr<tui::View> (*make_view)();
};

std::span<const Game> games();
/// In any letter case. Throws BadInput.
const Game& find_game(std::string_view name);

} // namespace arena
