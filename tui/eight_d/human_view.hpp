#pragma once

#include "tui/human_view.hpp"

namespace tui::eight_d {

extern const KeyboardPlay keyboard_play;

} // namespace tui::eight_d
