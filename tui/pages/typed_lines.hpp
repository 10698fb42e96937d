#pragma once

#include "tui/human_view.hpp"

namespace tui {

/// For a game of which only the lines are known: the person reads what a bot would be sent, and types the answer.
extern const KeyboardPlay typed_lines;

} // namespace tui
