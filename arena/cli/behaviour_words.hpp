#pragma once

#include "arena/json.hpp"

namespace arena {

/// The facts, things, areas and actions that a game's behaviour files may use. Empty if it has no adapter.
std::string behaviour_words_as_text(std::string_view game);
/// Null if it has no adapter.
json::value behaviour_words_as_json(std::string_view game);

} // namespace arena
