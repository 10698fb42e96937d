#include "arena/replay/unpack.hpp"

#include "support/bad_input.hpp"

#include <zstd.h>

#include <array>
#include <memory>

namespace arena {
namespace {

using support::BadInput;

/// Several of zstd's largest blocks, which unpack only when they are whole.
constexpr std::size_t bytes_ahead = 1 << 20;

auto new_context() {
    std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    if (!context) throw std::bad_alloc();
    return context;
}

/// Returns whether the stream came to its end.
template <typename Take>
bool for_each_chunk(ZSTD_DCtx& context, std::string_view packed, Take take) {
    ZSTD_inBuffer input{packed.data(), packed.size(), 0};
    while (true) {
        std::array<char, 65536> chunk;
        ZSTD_outBuffer output{chunk.data(), chunk.size(), 0};
        const std::size_t wanted = ZSTD_decompressStream(&context, &output, &input);
        if (ZSTD_isError(wanted) != 0) throw BadInput("it is damaged ({})", ZSTD_getErrorName(wanted));
        take(std::string_view(chunk.data(), output.pos));
        if (input.pos == input.size && (wanted == 0 || output.pos < output.size)) return wanted == 0;
    }
}

} // namespace

Unpacked unpack(const Pieces& next_piece, std::size_t max_bytes, std::size_t max_line_bytes) {
    std::size_t bytes = 0;
    std::size_t line_start = 0;
    const auto measure = [&](std::string_view chunk) {
        const std::size_t line_end = chunk.find('\n');
        if (bytes + std::min(line_end, chunk.size()) - line_start > max_line_bytes)
            throw BadInput("it has a line that is over the limit of {} MiB", max_line_bytes >> 20);
        if (line_end != std::string_view::npos) line_start = bytes + chunk.rfind('\n') + 1;
        bytes += chunk.size();
        if (bytes > max_bytes) throw BadInput("it unpacks to more than the limit of {} MiB", max_bytes >> 20);
    };
    const auto measuring = new_context();
    std::string packed;
    for (std::string piece; !(piece = next_piece()).empty(); packed += piece) {
        for_each_chunk(*measuring, piece, measure);
        if (packed.size() > 2 * bytes + bytes_ahead) throw BadInput("it is damaged (its blocks hold nothing)");
    }
    Unpacked unpacked;
    unpacked.text.reserve(bytes);
    unpacked.whole = for_each_chunk(*new_context(), packed, [&](std::string_view chunk) { unpacked.text += chunk; });
    return unpacked;
}

std::optional<std::string> unpack_start(std::string_view packed) {
    std::string start(64, '\0');
    ZSTD_inBuffer input{packed.data(), packed.size(), 0};
    ZSTD_outBuffer output{start.data(), start.size(), 0};
    const std::size_t wanted = ZSTD_decompressStream(new_context().get(), &output, &input);
    if (!packed.starts_with(zstd_magic) || ZSTD_isError(wanted) != 0 || (wanted == 0 && output.pos == 0))
        return std::nullopt;
    return start.substr(0, output.pos);
}

} // namespace arena
