#pragma once

#include "bots/eight_d/parts/rules.hpp"
#include "bots/eight_d/parts/surroundings.hpp"

namespace bots::eight_d {

/// The *core* is the cube of side 3 around the centre, which by default is the whole world.
inline bool is_in_core(const Rules& rules, const Cell& cell) {
    return std::ranges::all_of(cell.coordinates,
                               [&](int coordinate) { return std::abs(coordinate - rules.side / 2) <= 1; });
}

/// What a bot in the core has noticed of the other bots.
struct Memory {
    static constexpr Turn long_ago = -1000;

    struct Sighting {
        Cell cell;
        Turn turn = long_ago;
        std::int64_t health = 0;
    };
    /// The last turns in which a cell was next to an enemy, and next to a cell that another bot dug or filled.
    struct Traces {
        std::int32_t enemy = long_ago;
        std::int32_t work = long_ago;
    };

    Sighting enemy;
    Sighting teammate;
    std::int64_t health = 0;
    std::int64_t health_lost = 0; ///< In the last turn.
    int ambushes = 0;             ///< Blows that it took as it stepped.
    int visits = 0;               ///< Enemies that stepped up to it.
    int finds = 0;                ///< Enemies that it stepped up to.
    int kills = 0;                ///< Enemies that vanished under its blows, when one more could kill them.

    /// Call it once in each turn.
    void update(const Rules& rules, const Perception& seen, const Surroundings& around, const Cell& here);
    /// Of a neighbour of the bot, which must be in the core.
    const Traces& traces(Direction side) const { return traces_[here_ + offset(side)]; }

private:
    static int offset(Direction side) { return side.sign() * strides[side.axis()]; }
    void mark_around(const Rules& rules, const Cell& here, Direction side, std::int32_t Traces::* trace, Turn turn);

    static constexpr std::array<int, axis_count + 1> strides{1, 3, 9, 27, 81, 243, 729, 2187, 6561};
    std::vector<Traces> traces_{strides.back()};
    int here_ = 0;
};

} // namespace bots::eight_d
