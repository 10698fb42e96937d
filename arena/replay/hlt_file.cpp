#include "arena/replay/hlt_file.hpp"

#include "arena/replay/unpack.hpp"
#include "support/bad_input.hpp"
#include "support/descriptor.hpp"
#include "support/output_file.hpp"
#include "support/text_file.hpp"

#include <fcntl.h>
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

void write_to(const std::string& path, std::string_view bytes) {
    const support::Descriptor file = support::open_file(path, O_WRONLY | O_CREAT | O_TRUNC);
    if (!file) support::refuse_to_write(path);
    support::write_all(file.get(), bytes, path);
}

} // namespace

void write_hlt_file(const std::string& path, std::string_view text) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status status = fs::status(path, error);
    if (fs::is_regular_file(status) && !holds_hlt_or_nothing(path))
        throw support::BadInput("--hlt {}: that file is not a Halite contest replay, and is not overwritten", path);
    const std::string packed = packed_at_once(text);
    // A link, a pipe or a device is written through, since a new file would take its place.
    if (fs::is_symlink(path, error) || (fs::exists(status) && !fs::is_regular_file(status)))
        return write_to(path, packed);

    const std::string draft = support::make_new(fs::file_type::regular, path, ".part");
    try {
        write_to(draft, packed);
        if (std::rename(draft.c_str(), path.c_str()) != 0) support::refuse_to_write(path);
    } catch (...) {
        fs::remove(draft, error);
        throw;
    }
}

} // namespace arena
