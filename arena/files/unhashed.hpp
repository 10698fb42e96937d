#pragma once

#include <string_view>

/// What results have in place of the hash of a file that matches write, or that a build makes.
namespace arena {

constexpr std::string_view written_file = "written";
constexpr std::string_view built_file = "built";

} // namespace arena
