#pragma once

#include "worlds/eight_d/world.hpp"

#include <complex>

namespace viewer::eight_d {

/// Places the bots on a flat map, so that the distance between two is about the steps between them. Each turn starts
/// from the last one's places, so a bot moves little when the world changes little.
class Overview {
public:
    void update(const std::vector<worlds::eight_d::Bot>& bots);
    /// In steps from the middle.
    std::complex<double> place_of(std::size_t bot) const { return places_[bot]; }

private:
    std::vector<std::complex<double>> places_;
};

} // namespace viewer::eight_d
