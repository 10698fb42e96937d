// What a sandbox has in /etc, and in place of the counters in /proc. Bubblewrap reads the table of all mounts again for
// each one that it makes, so these files lie in one folder, and most are reached by links.

#pragma once

#include "arena/sandbox/bubblewrap.hpp"
#include "arena/sandbox/words.hpp"

namespace arena {

void write_system_files(const std::filesystem::path& folder);
/// Bubblewrap's arguments that put them in place.
Words mounts_of_system_files(const SandboxLayout& layout);

} // namespace arena
