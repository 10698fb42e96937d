#pragma once

#include <span>
#include <string_view>

namespace viewer {

/// A file from below viewer/web/, as it was when the program was built.
struct EmbeddedFile {
    /// Relative to viewer/, such as "web/common/dom.js".
    std::string_view path;
    std::string_view content;
};

std::span<const EmbeddedFile> embedded_files();

} // namespace viewer
