#pragma once

#include <filesystem>
#include <functional>

namespace arena {

/// The folder `name` in the user's cache. If it lacks `proof`, a path within it, `fill` makes it first in an empty
/// folder, which takes that name only when it is whole: several arenas may be at it at once. Throws BadInput.
std::filesystem::path cached_folder(const std::string& name, const std::filesystem::path& proof,
                                    const std::function<void(const std::filesystem::path& empty)>& fill);

/// For `fill`. Makes the folders above the file too. Throws BadInput.
void write_into_cache(const std::filesystem::path& file, std::string_view bytes);

} // namespace arena
