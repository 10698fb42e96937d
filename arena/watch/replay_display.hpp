#pragma once

#include "arena/watch/seeker.hpp"
#include "tui/view.hpp"

namespace arena {

/// Shows a replay on the terminal until the user quits or, without a keyboard, until its end. Throws Interrupted.
void show_replay(Seeker& seeker, bool cut_off, std::unique_ptr<tui::View> view, const tui::Controls& controls);

} // namespace arena
