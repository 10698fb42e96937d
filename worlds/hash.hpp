#pragma once

#include <cstdint>
#include <string_view>

namespace worlds {

constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;

/// The finaliser of SplitMix64. Stored digests depend on it, so it never changes.
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
    x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
    return x ^ (x >> 31);
}

/// A running hash that is the same on every machine. It is not cryptographic.
class Hash {
public:
    template <typename... Integers>
    constexpr Hash& add(Integers... values) {
        ((state_ = scramble(state_ + golden_ratio + static_cast<std::uint64_t>(values))), ...);
        return *this;
    }
    constexpr Hash& add_text(std::string_view text) {
        constexpr std::uint64_t fnv_prime = 0x100000001b3;
        for (const char c : text) state_ = (state_ ^ static_cast<unsigned char>(c)) * fnv_prime;
        return add(text.size());
    }
    constexpr std::uint64_t value() const { return state_; }

private:
    std::uint64_t state_ = 0;
};

} // namespace worlds
