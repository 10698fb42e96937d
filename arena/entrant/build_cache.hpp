#pragma once

#include "support/output_file.hpp"

#include <filesystem>
#include <functional>

namespace arena {

std::filesystem::path cache_folder();
/// A folder to fill, and then to move to its name: several arenas may be at the same work at once.
support::ScratchFolder scratch_in_cache();
std::filesystem::path move_into_cache(const support::ScratchFolder& whole, const std::filesystem::path& name);

/// The folder `name` in the user's cache. If it lacks `proof`, a path within it, `fill` makes it first in an empty
/// folder. Throws BadInput.
std::filesystem::path cached_folder(const std::string& name, const std::filesystem::path& proof,
                                    const std::function<void(const std::filesystem::path& empty)>& fill);

/// For `fill`. Makes the folders above the file too. Throws BadInput.
void write_into_cache(const std::filesystem::path& file, std::string_view bytes);

} // namespace arena
