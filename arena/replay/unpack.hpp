#pragma once

#include <string>

namespace arena {

struct Unpacked {
    std::string text;
    bool whole = false; ///< The stream came to its end.
};

/// The text of a zstd stream of lines, as far as it goes. Throws BadInput if it is no such stream, is damaged, or
/// passes a limit; that is found before memory is taken for the text.
Unpacked unpack(std::string_view packed, std::size_t max_bytes, std::size_t max_line_bytes);
/// The first few bytes of the text; none if there is no zstd stream.
std::string unpack_start(std::string_view packed);

} // namespace arena
