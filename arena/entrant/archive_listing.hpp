#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace arena {

struct ArchiveMember {
    std::filesystem::path name; ///< Relative, and with no `..`.
    std::size_t bytes = 0;
    bool is_folder = false;
    bool is_program = false;
};

/// Reads what `bsdtar -tv` prints. `until` gives its text up to the next such character, or nothing at its end. Throws
/// BadInput at the first member that is no plain file or folder, leads outside, or passes a limit.
std::vector<ArchiveMember> read_listing(const std::function<std::optional<std::string>(char)>& until,
                                        std::size_t max_unpacked_bytes);

} // namespace arena
