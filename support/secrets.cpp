#include "support/secrets.hpp"

#include <boost/endian/conversion.hpp>
#include <fmt/ranges.h>
#include <sodium.h>

#include <array>
#include <stdexcept>

namespace support {
namespace {

void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

} // namespace

std::string random_token() {
    start_sodium();
    std::array<unsigned char, 16> bits{};
    randombytes_buf(bits.data(), bits.size());
    return fmt::format("{:02x}", fmt::join(bits, ""));
}

std::uint64_t random_bits() {
    start_sodium();
    std::uint64_t bits = 0;
    randombytes_buf(&bits, sizeof bits);
    return bits;
}

std::string one_way_hash(std::string_view bytes) {
    start_sodium();
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

/// This one needs no `sodium_init`, which takes a lock.
std::uint64_t keyed_hash(std::array<std::uint64_t, 2> key, std::uint64_t number) {
    std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> key_bytes{};
    std::array<unsigned char, sizeof number> message{};
    std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
    boost::endian::store_little_u64(key_bytes.data(), key[0]);
    boost::endian::store_little_u64(&key_bytes[sizeof key[0]], key[1]);
    boost::endian::store_little_u64(message.data(), number);
    crypto_shorthash_siphash24(hash.data(), message.data(), message.size(), key_bytes.data());
    return boost::endian::load_little_u64(hash.data());
}

} // namespace support
