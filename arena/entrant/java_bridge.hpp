#pragma once

#include "arena/process/launch.hpp"

#include <filesystem>

namespace arena {

/// The folder with the classes of the plug-in bridge, which the first call compiles into the user's cache.
/// Throws BadInput.
std::filesystem::path compiled_bridge();

/// Starts those classes. Their arguments are still to be added.
Launch bridge_launch(const std::string& java, const std::filesystem::path& classes);

} // namespace arena
