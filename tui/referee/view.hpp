#pragma once

#include "tui/view.hpp"

namespace tui::referee {

std::unique_ptr<View> make_view();

} // namespace tui::referee
