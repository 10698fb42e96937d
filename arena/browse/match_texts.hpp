#pragma once

#include "arena/browse/setbacks.hpp"
#include "tui/standings/match_lists.hpp"

#include <functional>
#include <string>
#include <vector>

/// Matches in words, for the view.
namespace arena {

/// The game and what the user chose for it, such as "8d  side=5  100 turns  1000 ms a turn".
std::string settings_text(const Conditions& conditions);

/// The last line of a detail is the bot's own last word, if it had one, and says most.
std::string fault_in_a_line(std::string_view status, std::string_view detail);

/// "1. ann, score 400"
std::string standing_text(const Result& result, std::size_t seat);

/// `add_errands` gives each row the means to show its match.
std::vector<tui::standings::MatchList>
lists_of(const Setbacks& setbacks, const std::string& bot,
         const std::function<void(tui::standings::ListedMatch&, const Result&)>& add_errands);

} // namespace arena
