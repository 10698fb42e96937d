#pragma once

#include "bots/eight_d/parts/perception.hpp"

namespace bots::eight_d {

/// One of `count` classes. Two facts multiply to the fact that tells both.
template <int count>
struct Fact {
    int value = 0;

    template <int other_count>
    constexpr Fact<count * other_count> operator*(Fact<other_count> other) const {
        return {value * other_count + other.value};
    }
};

constexpr Fact<2> yes_no(bool truth) { return {truth ? 1 : 0}; }
template <int most>
constexpr Fact<most + 1> up_to(std::int64_t number) {
    return {static_cast<int>(std::clamp<std::int64_t>(number, 0, most))};
}
/// How many of the steps a number has reached.
template <int... steps>
constexpr Fact<sizeof...(steps) + 1> graded(std::int64_t number) {
    return {((number >= steps ? 1 : 0) + ...)};
}

/// Facts as the rows of a table of weights, in which each class of each fact has a row.
template <std::size_t size>
using Rows = std::array<std::uint16_t, size>;

template <int table_rows, int... counts>
Rows<sizeof...(counts)> rows_of(Fact<counts>... facts) {
    static_assert((counts + ...) <= table_rows);
    int end = 0;
    return {static_cast<std::uint16_t>((end += counts) - counts + facts.value)...};
}

/// What the champion's network is told in one turn.
struct Situation {
    static constexpr int own_rows = 679;
    static constexpr int side_rows = 470;

    /// A neighbouring cell that it may act on.
    struct Side {
        Direction direction;
        Content content = Content::air;
        Rows<9> facts{};
    };

    Rows<19> facts{};
    int side_count = 0;
    std::array<Side, wire::direction_count> sides;
};

} // namespace bots::eight_d
