#pragma once

#include "tui/view.hpp"

namespace tui::botwar {

std::unique_ptr<View> make_view();

} // namespace tui::botwar
