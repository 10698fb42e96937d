#pragma once

#include "bots/starter_kits.hpp"

#include <filesystem>

namespace arena {

/// Writes all of the files or none, so that the same command can be given again. Throws BadInput if one exists.
void write_kit(const std::filesystem::path& folder, const std::vector<bots::KitFile>& files);

} // namespace arena
