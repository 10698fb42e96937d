#pragma once

#include "tui/cockpit.hpp"

namespace tui::eight_d {

extern const KeyboardPlay keyboard_play;

} // namespace tui::eight_d
