#pragma once

#include <string>
#include <vector>

namespace arena {

/// Part of a command, or of an environment.
using Words = std::vector<std::string>;

inline void append(Words& words, const Words& more) { words.insert(words.end(), more.begin(), more.end()); }

} // namespace arena
