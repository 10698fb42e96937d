#pragma once

#include "bots/behaviours/botwar/vocabulary.hpp"

#include <algorithm>
#include <span>

namespace bots::behaviours::botwar {

inline int steps(Offset way) { return std::max(std::abs(way.x), std::abs(way.y)); }
inline std::int64_t dot(Offset a, Offset b) { return std::int64_t{a.x} * b.x + std::int64_t{a.y} * b.y; }

/// What one bot sees, and the ways through it. Offsets are from the bot. One of these serves all bots in turn.
class Surroundings {
public:
    void look(std::string_view view);

    /// Valid until the next call.
    std::span<const Offset> find(Thing thing);
    /// Whether it is in view, holds food or nothing, and has not been closed.
    bool is_free(Offset cell) const { return shows(cell) && free_[index(cell)] != 0; }
    bool is_empty(Offset cell) const;
    void close(Offset cell);

    /// The first step of a shortest way over free cells to any of the goals, which need not be free.
    std::optional<Offset> step_to_nearest(std::span<const Offset> goals);
    /// A step towards a cell that may be out of sight. While there is no way to it, the bot makes for the rim of its
    /// view, and does not turn back from its `bearing`, so that it follows a long wall to the end.
    std::optional<Offset> step_towards(Offset target, Offset& bearing);

private:
    struct Sighting {
        Offset at;
        char glyph;
    };
    static constexpr int max_radius = protocol::botwar::master_view_radius;
    /// With a border of cells that are never free, so that a search needs no bounds.
    static constexpr int stride = 2 * max_radius + 3;
    template <typename Value>
    using Grid = std::array<Value, stride * stride>;

    static int index(Offset cell) { return (cell.y + max_radius + 1) * stride + cell.x + max_radius + 1; }
    static Offset offset(int index) { return {index % stride - max_radius - 1, index / stride - max_radius - 1}; }
    bool shows(Offset cell) const { return steps(cell) <= radius_; }
    bool is_nearest_mini_to(Offset food) const;

    std::string_view view_;
    int radius_ = 0;
    std::vector<Sighting> sightings_;
    std::vector<Offset> found_;
    Grid<std::uint8_t> free_{};
    // What the last search reached, in order, and the direction in which it set out for each.
    std::vector<int> reached_;
    Grid<std::uint8_t> first_step_{};
};

} // namespace bots::behaviours::botwar
