#pragma once

#include "tui/view.hpp"

namespace tui::halite {

std::unique_ptr<View> make_view();

} // namespace tui::halite
