// A *narrow* seed is below 2^32. It plays as it always has, and a bot can find it by trying them all. A *wide* seed is
// a secret: all that comes from it goes through `SeedFunction`, so what a bot is shown tells nothing of the rest.

#pragma once

#include <array>
#include <cstdint>

namespace worlds {

using Seed = std::uint64_t;

constexpr Seed max_narrow_seed = UINT32_MAX;
/// JavaScript and jq read no larger whole number exactly.
constexpr Seed max_seed = (Seed{1} << 53) - 1;

constexpr bool is_wide(Seed seed) { return seed > max_narrow_seed; }
/// From 64 random bits.
constexpr Seed wide_seed_from(std::uint64_t bits) { return max_narrow_seed + 1 + bits % (max_seed - max_narrow_seed); }
/// From the system's random source.
Seed new_wide_seed();

/// Stored replays and results depend on these numbers.
enum class SeedUse : std::uint8_t { world, lots, terrain, map, seats, rounds, runs, opponents, search };

/// A one-way function with a seed and one use of it as its key: SipHash-2-4. Its values tell nothing of the seed, of
/// its other values, or of those for another use.
class SeedFunction {
public:
    SeedFunction(Seed seed, SeedUse use);
    std::uint64_t operator()(std::uint64_t number) const;

private:
    std::array<std::uint64_t, 2> key_;
};

} // namespace worlds
