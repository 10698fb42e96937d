#pragma once

#include "bots/halite/prospector/claims.hpp"
#include "bots/halite/prospector/outlook.hpp"

namespace bots::prospector {

/// The mining that a ship does on its way to a cell, and there.
struct Trip {
    std::vector<Claim> stops;
    double gain = 0;
    /// What it gains beyond the price of its turns and of a longer way home. Later turns count for less.
    double value = 0;
};

struct Search {
    double turn_price = 0;
    int radius = 0;      ///< The most steps of a trip.
    double discount = 1; ///< What a turn counts, beside the one before it.
};

/// For each of `all_moves`, the best trip that starts with it. A trip mines each cell on its way for as long as that
/// pays well for the turn.
std::array<Trip, all_moves.size()> best_trips(const Outlook& outlook, const Claims& claims, const Ship& ship,
                                              const Search& search);

} // namespace bots::prospector
