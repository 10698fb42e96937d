#include "arena/replay/hlt_file.hpp"

#include "arena/replay/unpack.hpp"
#include "support/bad_input.hpp"
#include "support/output_file.hpp"
#include "support/text_file.hpp"

#include <zstd.h>

#include <filesystem>

namespace arena {
namespace {

/// As one frame that states its size and has no checksum, like the engine's: some readers need the size.
std::string packed_at_once(std::string_view text) {
    constexpr int level = 9;
    std::string packed(ZSTD_compressBound(text.size()), '\0');
    const std::size_t size = ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), level);
    if (ZSTD_isError(size) != 0) throw std::runtime_error(std::string("cannot pack: ") + ZSTD_getErrorName(size));
    packed.resize(size);
    return packed;
}

bool holds_hlt_or_nothing(const std::string& path) {
    constexpr std::size_t largest_first_block = 132 << 10;
    const std::string start = support::read_start_of(path, largest_first_block);
    return start.empty() || unpack_start(start).value_or(start).starts_with(R"({"ENGINE_VERSION")");
}

} // namespace

void write_hlt_file(const std::string& path, std::string_view text) {
    std::error_code ignored;
    if (std::filesystem::is_regular_file(path, ignored) && !holds_hlt_or_nothing(path))
        throw support::BadInput("--hlt {}: that file is not a Halite contest replay, and is not overwritten", path);
    support::replace_file(path, packed_at_once(text));
}

} // namespace arena
