#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arena {

/// The command that runs a file, from any folder: by its #! line, its extension or its run bit. Throws BadInput.
/// `seen_as` is the path that the file will have then.
std::vector<std::string> command_for_file(const std::filesystem::path& file, const std::filesystem::path& seen_as);
/// Whether it is a source file that cannot run as it is.
bool needs_compiling(const std::filesystem::path& file);

} // namespace arena
