#pragma once

#include "arena/tune/tuning.hpp"
#include "tui/standings/facts.hpp"

namespace arena::tune {

/// Makes what the live view shows of a run as it stands.
class LivePanel {
public:
    /// `confirmation` is null until that begins.
    tui::standings::Panel next(const Tuning& tuning, const Confirmation* confirmation);

private:
    tui::standings::CourseLog confirmed_gain_;
};

} // namespace arena::tune
