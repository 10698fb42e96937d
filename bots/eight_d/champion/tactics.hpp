// The ways in which a squad of four can stand or march. The *plane* is the nine cells that stay safe longest.

#pragma once

#include "bots/eight_d/parts/rules.hpp"

namespace bots::eight_d {

constexpr int squad_size = 4;
using Posts = std::array<Cell, squad_size>;

struct Tactic {
    /// How the four stand to each other. The first five lie in a plane, and the last needs four axes.
    enum class Shape : std::uint8_t {
        ring,
        square,
        tee,
        block,
        ell,
        tetrahedron,
        upright_ring,
        pairs,
        tripod,
        fan,
        claw
    };
    enum class Motion : std::uint8_t {
        still,
        sweep,  ///< A ring marches over the last axes, so that four meet whoever sits there.
        slide,  ///< The shape lies on the last axes, and marches over those before them.
        roam,   ///< It lies on any of these, and marches over the others.
        pincer, ///< Two pairs go round the plane, one bot of each on either side of it.
        free,   ///< There are no posts.
        circle  ///< A sweep that keeps to the rim of the plane.
    };
    static constexpr int shape_count = 11;
    static constexpr int motion_count = 6; ///< Of `tactics`, which has no circle.
    /// The `reach` of a squad that stands off the centre along all the open axes, be they three more than its shape's
    /// or six.
    static constexpr int far = 3;

    Motion motion = Motion::free;
    Shape shape = Shape::ring;
    int reach = 0; ///< Along how many axes beside the shape's it marches, or stands off the centre.

    bool is_marching() const { return motion != Motion::still && motion != Motion::free; }
    int shape_axes() const { return shape == Shape::claw ? 4 : shape >= Shape::tetrahedron ? 3 : 2; }
    /// How many axes must be open for it.
    int axes() const { return shape_axes() + reach; }
    /// What is left of it when only so many are.
    Tactic within(int open) const;
    bool operator==(const Tactic&) const = default;
};

constexpr int tactic_count = 56;
extern const std::array<Tactic, tactic_count> tactics;

/// A direction as it looks in a mirror, which has a bit for each axis.
constexpr Direction mirrored(Direction direction, std::uint64_t mirror) {
    return {direction.index ^ static_cast<int>(mirror >> direction.axis() & 1)};
}

/// Where a tactic that fits the `open` axes puts a squad after so many steps. `route` is random, and varies a march.
Posts posts_of(const Tactic& tactic, const Cell& centre, int open, Turn step, std::uint64_t mirror,
               std::uint64_t route);

} // namespace bots::eight_d
