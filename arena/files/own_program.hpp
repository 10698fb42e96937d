#pragma once

#include <filesystem>
#include <vector>

namespace arena {

/// The arena's binary and the shared libraries that it has loaded, which may lie anywhere, as in a conda environment.
/// A sandbox must show them, because the arena runs in it too.
std::vector<std::filesystem::path> own_program_files();

} // namespace arena
