#pragma once

#include "arena/tune/tuning.hpp"
#include "tui/standings/facts.hpp"

namespace arena::tune {

/// What the live view shows of a run as it stands now. `confirmation` is null until that begins.
tui::standings::Panel live_panel(const Tuning& tuning, const Confirmation* confirmation);

} // namespace arena::tune
