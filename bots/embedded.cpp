#include "bots/embedded.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

namespace bots {

std::string_view embedded(std::string_view path) {
    const auto files = embedded_files();
    const auto file = std::ranges::find(files, path, &EmbeddedFile::path);
    if (file == files.end()) {
        throw std::out_of_range(fmt::format("bots/{} is not built into this program", path));
    }
    return file->content;
}

} // namespace bots
