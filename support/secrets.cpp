#include "support/secrets.hpp"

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

std::string one_way_hash(std::string_view bytes) {
    start_sodium();
    std::array<unsigned char, crypto_generichash_BYTES> hash{};
    crypto_generichash(hash.data(), hash.size(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(),
                       nullptr, 0);
    return fmt::format("{:02x}", fmt::join(hash, ""));
}

} // namespace support
