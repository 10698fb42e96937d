#pragma once

#include "support/descriptor.hpp"

#include <string>

namespace support {

/// A file or pipe that a user named. Throws BadInput if it cannot be read.
class InputFile {
public:
    explicit InputFile(std::string path);

    /// The next `max_bytes`, or fewer at the end.
    std::string read(std::size_t max_bytes) const;

private:
    [[noreturn]] void refuse() const;

    std::string path_;
    Descriptor file_;
};

/// The first `InputFile::read`.
std::string read_start_of(const std::string& path, std::size_t max_bytes);
/// Without a byte order mark, and with LF for CRLF.
std::string without_windows_marks(std::string text);
/// A text file that a user wrote, `without_windows_marks`. Throws BadInput if it is too big, or is not such text.
std::string read_text_file(const std::string& path, std::size_t max_mebibytes);

} // namespace support
