#pragma once

#include "arena/process/launch.hpp"

#include <filesystem>

namespace arena {

/// The jar of the plug-in bridge, which the first call compiles into the user's cache. Throws BadInput.
std::filesystem::path compiled_bridge();

/// The folder of the host that keeps a referee's JVM. This `java` compiles it into that cache. Throws BadInput.
std::filesystem::path compiled_referee_host(const std::string& java);

/// Starts a JVM as for a plug-in, with these options. The main class and its arguments are still to be added.
Launch jvm_launch(const std::string& java, const std::vector<std::string>& options);

} // namespace arena
