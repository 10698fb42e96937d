#pragma once

#include "worlds/hash.hpp"

#include <utility>
#include <vector>

namespace worlds {

/// SplitMix64: eight bytes of state, so copying a world stays cheap.
class Random {
public:
    using result_type = std::uint64_t;

    explicit Random(std::uint64_t seed) : state_(scramble(seed)) {}

    static constexpr result_type min() { return 0; }
    static constexpr result_type max() { return ~result_type{0}; }
    result_type operator()() { return scramble(state_ += golden_ratio); }

    /// Uniform, both ends included.
    int between(int low, int high);

    /// Unlike std::shuffle, this gives the same order with every standard library.
    template <typename Item>
    void shuffle(std::vector<Item>& items) {
        for (int last = static_cast<int>(items.size()) - 1; last > 0; --last)
            std::swap(items[last], items[between(0, last)]);
    }

private:
    std::uint64_t state_;
};

} // namespace worlds
