#pragma once

#include "tui/home/catalog.hpp"

namespace arena::home {

/// What can be said of the selection at once, and without running anything. If its file is wrong, they say how.
std::vector<tui::home::DetailLine> details_of(const tui::home::Choice& choice);

} // namespace arena::home
