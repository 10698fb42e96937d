#pragma once

namespace protocol {

/// In a match of any game.
constexpr int max_players = 64;

} // namespace protocol
