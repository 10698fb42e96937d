#pragma once

#include "tui/home/catalog.hpp"

namespace arena::home {

/// Prints the action's command and runs it on the terminal, as a shell would, with this program as `arena`. If it has
/// left anything to read, this then waits for Enter. Returns the exit status, as a shell gives it.
int run_in_foreground(const tui::home::Action& action);

} // namespace arena::home
