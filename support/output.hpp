#pragma once

#include <string_view>

namespace support {

/// To standard output. Throws if it cannot be written, so that a full disk never passes for success.
void print(std::string_view text);
/// Never throws.
void print_to_stderr(std::string_view text);
/// To standard error, as "arena: ...", with any control bytes spelled out.
void complain(std::string_view message);

} // namespace support
