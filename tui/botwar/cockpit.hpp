#pragma once

#include "tui/cockpit.hpp"

namespace tui::botwar {

extern const KeyboardPlay keyboard_play;

} // namespace tui::botwar
