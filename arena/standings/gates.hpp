#pragma once

#include "arena/standings/standings.hpp"

namespace arena {

/// What must hold of the standings for a command to exit with 0. A sequential test in the standings is a gate too.
struct Gates {
    std::optional<double> min_win_rate; ///< Of the first bot.
    double max_fault_rate = 1;          ///< Of any bot.
};

/// Says on standard error why a gate is not passed, unless the standings say it themselves.
bool passes(const Standings& standings, const std::string& first_bot, const Gates& gates);

} // namespace arena
