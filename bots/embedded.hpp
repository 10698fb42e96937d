#pragma once

#include <span>
#include <string_view>

namespace bots {

/// A file from below bots/, byte for byte as it was when the program was built.
struct EmbeddedFile {
    /// Relative to bots/, such as "eight_d/hunter.pl".
    std::string_view path;
    std::string_view content;
};

std::span<const EmbeddedFile> embedded_files();

/// The content of one file. Throws std::out_of_range if there is none at `path`.
std::string_view embedded(std::string_view path);

} // namespace bots
