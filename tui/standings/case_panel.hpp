#pragma once

#include "tui/standings/facts.hpp"

namespace tui::standings {

/// Cases by solvers, with the `chosen` row's worst cases first.
void draw_cases(Canvas canvas, const Table& table, int chosen);

} // namespace tui::standings
