#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace support {

/// 128 bits from the system's random source, as 32 hexadecimal digits.
std::string random_token();
/// 64 bits from that source.
std::uint64_t random_bits();
/// BLAKE2b, as 64 hexadecimal digits. Nobody can work out the bytes from it, or find others that have it.
std::string one_way_hash(std::string_view bytes);
/// SipHash-2-4, with all numbers in little-endian order. It is quick, and its values tell nothing of the key.
std::uint64_t keyed_hash(std::array<std::uint64_t, 2> key, std::uint64_t number);

} // namespace support
