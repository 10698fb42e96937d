#include "bots/eight_d/champion/tactics.hpp"

#include <numeric>

namespace bots::eight_d {
namespace {

using enum Tactic::Motion;

/// How far a post is from the shape's middle, along the last axis and then along those before it.
using Offsets = std::array<int, 4>;

/// The posts are dealt so that a bot has a short way from one shape to another.
constexpr std::array<std::array<Offsets, squad_size>, Tactic::shape_count> shapes{{
    {{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}},
    {{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}},
    {{{1, 0}, {0, 1}, {-1, 0}, {0, 0}}},
    {{{1, 0}, {0, 1}, {0, 0}, {1, 1}}},
    {{{1, 0}, {0, 1}, {-1, 1}, {1, 1}}},
    {{{1, 0, 1}, {0, 1, 1}, {0, 0, 0}, {1, 1, 0}}},
    {{{1, 0, 0}, {0, 0, 1}, {-1, 0, 0}, {0, 0, -1}}},
    {{{1, 1, 1}, {1, 1, -1}, {-1, -1, 1}, {-1, -1, -1}}},
    {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {1, 1, 1}}},
    {{{1, 1, 1}, {0, 1, 0}, {-1, 1, 1}, {0, 0, 1}}},
    {{{1, 0, 1, 1}, {0, 1, 1, 1}, {1, 1, 0, 1}, {1, 1, 1, 0}}},
}};

/// The axes from the last one back, but with those of the shape first.
std::array<int, axis_count> axes_of(const Tactic& tactic, std::uint64_t route) {
    std::array<int, axis_count> axes{};
    std::iota(axes.rbegin(), axes.rend(), 0);
    const auto end = axes.begin() + tactic.axes();
    const auto by_chance = [&](int axis) { return mix(route, axis); };
    if (tactic.motion == sweep || tactic.motion == circle) std::reverse(axes.begin(), end);
    if (tactic.is_marching())
        std::ranges::sort(axes.begin() + (tactic.motion == roam ? 0 : tactic.shape_axes()), end, {}, by_chance);
    return axes;
}

/// One coordinate of a march that visits every cell, forth and back: a digit of the reflected Gray code in base 3.
int march_offset(Turn step, int digit) {
    constexpr std::array wave{1, 0, -1, -1, 0, 1};
    for (; digit > 0; --digit) step /= 3;
    return wave[step % 6];
}

/// One coordinate of a march round the rim of a plane.
int rim_offset(Turn step, int digit) {
    constexpr std::array wave{1, 1, 1, 0, -1, -1, -1, 0};
    return wave[(step + Turn{2} * digit) % 8];
}

Offsets pincer_offsets(int rank, Turn step) {
    const Turn place = step + Turn{4} * (rank / 2);
    return {rim_offset(place, 0), rim_offset(place, 1), rank % 2 == 0 ? 1 : -1};
}

} // namespace

constinit const std::array<Tactic, tactic_count> tactics = [] {
    using enum Tactic::Shape;
    std::array<Tactic, tactic_count> all{{{},
                                          {sweep, ring, 1},
                                          {sweep, ring, 2},
                                          {sweep, ring, 3},
                                          {slide, ring, 1},
                                          {slide, ring, 2},
                                          {slide, square, 1},
                                          {roam, ring, 1},
                                          {roam, ring, 2},
                                          {roam, ring, 3},
                                          {roam, ring, 4},
                                          {pincer, pairs}}};
    auto next = all.end();
    for (int shape = 0; shape < Tactic::shape_count; ++shape)
        for (int reach = 0; reach <= Tactic::far; ++reach) *--next = {still, static_cast<Tactic::Shape>(shape), reach};
    return all;
}();

Tactic Tactic::within(int open) const {
    if (motion == Motion::free || open < 2) return {};
    if (shape_axes() > open) return {still};
    const int left = std::min(reach, open - shape_axes());
    return {left == 0 && reach > 0 ? still : motion, shape, left};
}

Posts posts_of(const Tactic& tactic, const Cell& centre, int open, Turn step, std::uint64_t mirror,
               std::uint64_t route) {
    const std::array<int, axis_count> axes = axes_of(tactic, route);
    const auto shifted = [&](const Cell& cell, int axis, int offset) {
        return offset == 0 ? cell : cell + mirrored(along(axis, offset), mirror);
    };
    Cell middle = centre;
    const int end = tactic.motion == still && tactic.reach == Tactic::far ? open : tactic.axes();
    const Turn first_step = tactic.reach > 2 ? static_cast<Turn>(route % 81) : 0; // A long march may begin anywhere.
    const auto offset_at = tactic.motion == circle ? rim_offset : march_offset;
    for (int index = tactic.shape_axes(); index < end; ++index)
        middle = shifted(middle, axes[index],
                         tactic.motion == still ? 1 : offset_at(first_step + step, index - tactic.shape_axes()));
    Posts posts;
    for (int rank = 0; rank < squad_size; ++rank) {
        const Offsets offsets =
            tactic.motion == pincer ? pincer_offsets(rank, step) : shapes[static_cast<int>(tactic.shape)][rank];
        posts[rank] = middle;
        for (int index = 0; index < tactic.shape_axes(); ++index)
            posts[rank] = shifted(posts[rank], axes[index], offsets[index]);
    }
    return posts;
}

} // namespace bots::eight_d
