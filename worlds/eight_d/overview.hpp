#pragma once

#include "worlds/eight_d/world.hpp"

#include <complex>

namespace worlds::eight_d {

/// Places bots on a flat map, so that the distance between two is about the steps between them. Each update starts
/// from the last one's places, so a bot moves little when the world changes little.
class Overview {
public:
    /// Only the bots of `ids`, which rise, are arranged.
    void update(const World& world, std::span<const SeatId> ids);
    /// In steps from the middle.
    std::complex<double> place_of(SeatId id) const { return places_[id]; }

private:
    void improve(const World& world, std::span<const SeatId> ids);

    std::vector<std::complex<double>> places_;
    std::vector<SeatId> arranged_;
    Turn turn_ = 0;
};

} // namespace worlds::eight_d
