#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arena {

/// The command that runs a file, from any folder: by its #! line, its extension or its run bit. Throws BadInput.
std::vector<std::string> command_for_file(const std::filesystem::path& file);

} // namespace arena
