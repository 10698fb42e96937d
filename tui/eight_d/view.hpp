#pragma once

#include "tui/view.hpp"

namespace tui::eight_d {

std::unique_ptr<View> make_view();

} // namespace tui::eight_d
