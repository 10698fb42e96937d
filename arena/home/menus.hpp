#pragma once

#include "tui/home/catalog.hpp"

namespace arena::home {

/// The commands that the home screen offers. Those that write name a file that is not there yet, and none plays a bot
/// of the user's that is neither selected nor picked.
tui::home::Menu menu_of(const tui::home::Choice& choice);

} // namespace arena::home
