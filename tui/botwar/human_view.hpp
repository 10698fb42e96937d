#pragma once

#include "tui/human_view.hpp"

namespace tui::botwar {

extern const KeyboardPlay keyboard_play;

} // namespace tui::botwar
