#pragma once

#include <string>
#include <string_view>

namespace support {

/// 128 bits from the system's random source, as 32 hexadecimal digits.
std::string random_token();
/// BLAKE2b, as 64 hexadecimal digits. Nobody can work out the bytes from it, or find others that have it.
std::string one_way_hash(std::string_view bytes);

} // namespace support
