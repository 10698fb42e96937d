#pragma once

#include "worlds/exchange_report.hpp"

#include <numeric>

namespace worlds {

inline std::vector<PlayerId> one_seat_each(std::size_t players) {
    std::vector<PlayerId> seating(players);
    std::iota(seating.begin(), seating.end(), 0);
    return seating;
}

} // namespace worlds
