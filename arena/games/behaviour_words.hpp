#pragma once

#include "bots/bundled.hpp"
#include "support/json.hpp"

namespace arena {

/// The facts, things, areas and actions that a game's behaviour files may use. Empty if it has no adapter.
std::string behaviour_words_as_text(const bots::behaviours::Adapter* adapter);
/// Null if it has no adapter.
json::value behaviour_words_as_json(const bots::behaviours::Adapter* adapter);

} // namespace arena
