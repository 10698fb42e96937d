#pragma once

#include "arena/process/launch.hpp"

#include <filesystem>

namespace arena {

/// What Scalatron calls every plug-in's jar. Its folder gives the name.
constexpr const char* plug_in_file = "ScalatronBot.jar";

/// Runs a Scalatron plug-in through the Java bridge. Looks it over without running its code, and throws BadInput.
Launch prepare_plug_in(const std::filesystem::path& jar, const std::string& scala_library);

} // namespace arena
