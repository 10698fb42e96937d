// Linux shares the processor out by threads, so a bot with many would starve its rival. It shares by seats if each has
// a cgroup with the `cpu` controller, or if it groups threads by their session, which a sandboxed seat cannot leave.
// Where it does neither, the players are held to different cores.

#pragma once

#include <filesystem>
#include <vector>

namespace arena {

/// Which of the matches that are played at once.
struct Lane {
    int number = 0;
    int count = 1;
};

/// Whether the kernel gives each session that this process starts an equal share: its "autogroup" feature.
bool sessions_share_equally(const std::filesystem::path& root = "/");

/// A player's part of `cores`. If there are too few for all lanes, the lanes share them, and only then the players.
std::vector<int> part_of_cores(const std::vector<int>& cores, Lane lane, int player, int players);

} // namespace arena
