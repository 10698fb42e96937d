#pragma once

#include <string>

namespace arena {

/// At most `max_bytes` from the start of a file or pipe. Throws BadInput if it cannot be read.
std::string read_start_of(const std::string& path, std::size_t max_bytes);
/// Without a byte order mark, and with LF for CRLF.
std::string without_windows_marks(std::string text);
/// A text file that a user wrote, `without_windows_marks`. Throws BadInput if it is too big, or is not such text.
std::string read_text_file(const std::string& path, std::size_t max_mebibytes);

} // namespace arena
