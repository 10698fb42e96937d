#pragma once

#include "arena/process/launch.hpp"

#include <filesystem>

namespace arena {

class Containment;

/// What Scalatron calls every plug-in's jar. Its folder gives the name.
constexpr const char* plug_in_file = "ScalatronBot.jar";

/// Runs a Scalatron plug-in through the Java bridge. Looks it over without running its code, in the sandbox if
/// there is one, and throws BadInput.
Launch prepare_plug_in(Containment& containment, const std::filesystem::path& jar, const std::string& scala_library);

std::vector<std::filesystem::path> scala_libraries_in(const std::filesystem::path& folder);
/// Whether a jar has a plug-in's name, or lists a plug-in's class.
bool looks_like_plug_in(const std::filesystem::path& jar);

} // namespace arena
