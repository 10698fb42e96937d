#pragma once

#include "support/descriptor.hpp"

#include <cstdint>

namespace arena {

/// A log that stops at a size, and says so. One that was made without a path keeps nothing.
class LogFile {
public:
    LogFile() = default;
    /// `advice` ends the line that says so.
    LogFile(std::string path, std::uint64_t max_bytes, std::string_view advice = {});

    void append(std::string_view bytes) {
        if (file_) add_to_buffer(bytes);
    }
    void flush();

private:
    void add_to_buffer(std::string_view bytes);

    std::string path_;
    std::string cut_notice_;
    support::Descriptor file_;
    std::uint64_t room_ = 0;
    std::string buffer_;
};

} // namespace arena
