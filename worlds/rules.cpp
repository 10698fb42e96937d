#include "worlds/rules.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace worlds {

bool Rules::takes(int players) const {
    return players >= min_players && players <= max_players &&
           (player_counts.empty() || std::ranges::count(player_counts, players) > 0);
}

std::string Rules::players_text() const {
    if (min_players == max_players) return std::to_string(max_players);
    if (player_counts.empty() || std::ssize(player_counts) > max_players - min_players)
        return fmt::format("{} to {}", min_players, max_players);
    return fmt::format("{} or {}", fmt::join(player_counts.begin(), player_counts.end() - 1, ", "), max_players);
}

} // namespace worlds
