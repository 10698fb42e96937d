// The games. A `Game` names all the parts of one: its rules, its picture, its bots and the illustrators of `arena
// check`. Commands, help and tests reach a game only through `games` and `find_game`. To add one, write a folder beside
// this file with a function that returns its `Game`, and list that function in games.cpp.

#pragma once

#include "bots/bundled.hpp"
#include "worlds/rules.hpp"

namespace tui {
class View;
struct KeyboardPlay;
} // namespace tui

namespace worlds {
class Illustrator;
}

namespace arena {

class HltWriter;
class Match;

namespace check {
struct Script;
}

struct Game {
    const worlds::Rules& rules;
    /// For a terminal view that shows more than the illustrator's picture.
    std::unique_ptr<tui::View> (*make_own_view)() = nullptr;
    /// If it is null, the terminal and the page show the messages in place of a board.
    std::unique_ptr<worlds::Illustrator> (*make_illustrator)() = nullptr;
    bots::GameBots bots;
    const check::Script& (*check_script)() = nullptr; ///< Null for a game file.
    const tui::KeyboardPlay* keyboard_play = nullptr; ///< Null if a person cannot play it.
    /// Null if its matches cannot be written in the Halite contest's format.
    std::unique_ptr<HltWriter> (*make_hlt_writer)(const Match& start) = nullptr;

    std::unique_ptr<worlds::Illustrator> illustrator() const;
    std::unique_ptr<tui::View> make_view() const;
};

std::span<const Game> games();
/// A built-in game's name in any letter case, `kaggle:NAME`, or the path of a game file, which is read once. Throws
/// BadInput.
const Game& find_game(std::string_view name);
/// The game that a replay's rules belong to. It refers to them.
Game game_of(const worlds::Rules& rules);
/// A worlds::FindRules.
inline const worlds::Rules& find_rules(std::string_view name) { return find_game(name).rules; }

} // namespace arena
