#pragma once

#include "bots/eight_d/parts/rules.hpp"

namespace bots::eight_d {

constexpr int squad_size = 4;

/// The *plane* is the nine cells that stay safe longest. A *ring* is four posts around a hub, on two axes.
enum class Tactic : std::uint8_t {
    sweep,  ///< A ring moves in step over the plane, so that four meet whoever sits there.
    pincer, ///< Two pairs do so from either side of the plane, which needs only three open axes.
    hold,   ///< A ring stands around the centre, in the plane.
    spread, ///< The bots hide apart, and end up where a pincer starts, and then in the plane's corners.
    free    ///< There are no posts.
};
constexpr int tactic_count = 5;

/// Where a bot is to stand, and the cell that it surrounds with others.
struct Station {
    Cell post;
    Cell hub;
};

/// Where the tactics put one bot of a squad. All its bots have the same random `key`.
class Stations {
public:
    /// `rules` must outlive it.
    Stations(const Rules& rules, std::uint64_t key, int rank) : rules_(&rules), key_(key), rank_(rank) {}

    int rank() const { return rank_; }
    /// A direction as it looks in a mirror that the squad has drawn.
    Direction mirrored(Direction direction) const {
        return {direction.index ^ static_cast<int>(key_ >> direction.axis() & 1)};
    }
    /// With so many axes open, after so many steps of a sweep or a pincer. `bits` vary a sweep's route.
    Station of(Tactic tactic, int open, Turn step, std::uint64_t bits) const;

private:
    Station sweep(int open, Turn step, std::uint64_t bits) const;
    Station pincer(Turn step) const;
    Station spread(int open) const;
    Station in_ring(const Cell& hub, int first_axis, int second_axis) const;
    /// The cell one step on in the mirror, unless that is outside the world, as at side 2.
    Cell beside(const Cell& cell, int axis, int sign) const;
    /// The plane's eight outer cells go round from a corner, at 0.
    Cell on_rim(Turn place) const;

    const Rules* rules_;
    std::uint64_t key_;
    int rank_;
};

} // namespace bots::eight_d
