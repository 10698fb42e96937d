#pragma once

#include <functional>
#include <optional>
#include <string>

namespace arena {

constexpr std::string_view zstd_magic = "\x28\xb5\x2f\xfd";

struct Unpacked {
    std::string text;
    bool whole = false; ///< The stream came to its end.
};

/// Gives the next piece of a file, and an empty one at its end.
using Pieces = std::function<std::string()>;

/// The text of a zstd stream of lines, as far as it goes. Throws BadInput if it is no such stream, is damaged, or
/// passes a limit; that is found before more is read, and before memory is taken for the text.
Unpacked unpack(const Pieces& next_piece, std::size_t max_bytes, std::size_t max_line_bytes);
/// The first few bytes of the text, which are none if the stream is cut off before them. Nothing if it is no stream.
std::optional<std::string> unpack_start(std::string_view packed);

} // namespace arena
