#pragma once

#include "tui/home/catalog.hpp"
#include "worlds/rules.hpp"

/// The rows of the home screen.
namespace arena::home {

/// The path of a folder is empty, or has a final slash.
tui::home::Item found_item(tui::home::Section section, const std::string& path);
/// Adds the built-in games and their bots, and puts each list in its order.
tui::home::Catalog catalog_with(const tui::home::BySection<std::vector<tui::home::Item>>& finds);

/// Unlike `find_rules`, it reads a game file afresh, since the user may have edited it. Throws BadInput.
worlds::Rules present_rules(const std::string& game);
/// The game whose starter kit the folder was made from, going by the files that only that game's kits have; or none.
std::vector<std::string> game_of_kit_in(const std::string& folder);
/// Whether a file of this name is text that its author edits.
bool is_source(const std::string& name);
/// Of the programs in a bot's folder, or nothing.
std::string main_source_among(const std::vector<std::string>& names);

} // namespace arena::home
