#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace bots::eight_d {

/// Turns ratings into chances that add up to 1, of which each grows about e-fold with a point of its rating (softmax).
/// It does without std::exp, whose last digits depend on the library.
template <std::size_t size>
void make_chances(std::array<float, size>& ratings) {
    float best = ratings[0];
    for (const float rating : ratings) best = std::max(best, rating);
    float total = 0;
    for (float& rating : ratings) {
        float power = 1 + std::max(rating - best, -20.0F) / 256;
        for (int squaring = 0; squaring < 8; ++squaring) power *= power;
        total += rating = rating - best > -20 ? power : 0;
    }
    for (float& rating : ratings) rating /= total;
}

/// Draws an index with these chances. `bits` are random.
template <std::size_t size>
int draw_index(const std::array<float, size>& chances, std::uint64_t bits) {
    float left = static_cast<float>(bits >> 40) / (1 << 24);
    for (std::size_t index = 0; index < size; ++index) {
        left -= chances[index];
        if (left < 0) return static_cast<int>(index);
    }
    return static_cast<int>(std::ranges::max_element(chances) - chances.begin()); // Rounding left a little over.
}

} // namespace bots::eight_d
