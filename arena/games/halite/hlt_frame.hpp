#pragma once

#include "arena/games/halite/hlt_statistics.hpp"

namespace arena::halite {

/// An entry of a contest replay's `full_frames` that has only the banks and the deposits.
json::object bare_frame(const World& world, std::span<const HltStatistics> statistics);

// The other parts of such an entry.
json::object entities_json(const World& world);
json::array cells_json(const World& world);
json::array events_json(const TurnRecord& turn);
/// The commands of the players that are still in the match after the turn.
json::object moves_json(const World& after, std::span<const worlds::Reply> replies);

} // namespace arena::halite
