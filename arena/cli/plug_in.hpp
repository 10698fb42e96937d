#pragma once

#include "arena/process/launch.hpp"

#include <filesystem>

namespace arena {

/// What Scalatron calls every plug-in's jar. Its folder gives the name.
constexpr const char* plug_in_file = "ScalatronBot.jar";
/// `--scala-library` sets it.
constexpr const char* scala_library_variable = "ARENA_SCALA_LIBRARY";

/// Runs a Scalatron plug-in through the Java bridge. Looks it over without running its code, and throws BadInput.
Launch prepare_plug_in(const std::filesystem::path& jar);

} // namespace arena
