#pragma once

#include "arena/replay/recording.hpp"

namespace arena {

/// `arena replay --hlt`. Throws BadInput if the recording's game has no such format.
void export_hlt(const Recording& recording, const std::string& path);

} // namespace arena
