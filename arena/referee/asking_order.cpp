#include "arena/referee/asking_order.hpp"

#include "worlds/ranking.hpp"

#include <algorithm>

namespace arena {

void AskingOrder::note_request(int player) {
    Player& asked = players_[player];
    longest_wait_ = std::max(longest_wait_, asked.wait);
    for (Player& each : players_) ++each.wait;
    asked = {.requests = asked.requests + 1};
}

std::vector<int> AskingOrder::ranks() const {
    std::vector<std::int64_t> merits;
    for (const auto& [requests, wait] : players_) merits.push_back(wait > longest_wait_ ? requests : INT64_MAX);
    std::vector<int> ranks;
    for (const std::int64_t merit : merits) ranks.push_back(worlds::rank_among(merits, merit));
    return ranks;
}

} // namespace arena
