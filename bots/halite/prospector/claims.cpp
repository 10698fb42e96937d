#include "bots/halite/prospector/claims.hpp"

namespace bots::prospector {

void Claims::next_turn() {
    for (auto& claims : by_cell_) {
        std::erase_if(claims, [&](const auto& entry) { return !find_ship(state_.ships, entry.first); });
        for (auto& [ship, claim] : claims) --claim.arrives, --claim.leaves;
    }
    std::erase_if(by_ship_, [&](const auto& entry) { return !find_ship(state_.ships, entry.first); });
}

void Claims::set(wire::ShipId ship, std::span<const Claim> claims) {
    std::vector<Cell>& cells = by_ship_[ship];
    for (const Cell cell : cells) std::erase_if(by_cell_[cell], [&](const auto& entry) { return entry.first == ship; });
    cells.clear();
    for (const Claim& claim : claims) {
        cells.push_back(claim.cell);
        by_cell_[claim.cell].emplace_back(ship, claim);
    }
}

} // namespace bots::prospector
