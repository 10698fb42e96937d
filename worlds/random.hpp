#pragma once

#include "worlds/hash.hpp"
#include "worlds/seed.hpp"

#include <optional>
#include <utility>
#include <vector>

namespace worlds {

/// SplitMix64, or for a wide seed its `SeedFunction` of a counter. Both have little state, so copying a world stays
/// cheap.
class Random {
public:
    using result_type = std::uint64_t;

    /// Always SplitMix64, whose numbers give away `start`.
    explicit Random(std::uint64_t start) : state_(scramble(start)) {}
    Random(Seed seed, SeedUse use);

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~result_type{0}; }
    result_type operator()() { return one_way_ ? (*one_way_)(state_++) : scramble(state_ += golden_ratio); }

    /// Wide if its own is.
    Seed next_seed() { return one_way_ ? wide_seed_from((*this)()) : (*this)() & max_narrow_seed; }

    /// Uniform, both ends included.
    int between(int low, int high);

    /// Unlike std::shuffle, this gives the same order with every standard library.
    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[between(0, last)]);
    }

private:
    std::uint64_t state_ = 0;
    std::optional<SeedFunction> one_way_;
};

} // namespace worlds
