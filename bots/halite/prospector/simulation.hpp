#pragma once

#include "bots/halite/prospector/game_state.hpp"

namespace bots::prospector {

/// A ship's way to a cell, and the mining that it does on the way and there.
struct Trip {
    struct Stop {
        Cell cell = 0;
        int arrives = 0;     ///< In turns from now.
        int leaves = 0;      ///< Later than `arrives` by the turns that it mines.
        int halite_left = 0; ///< On the cell.
    };
    std::vector<Stop> stops; ///< The ship's own cell first.
    int gain = 0;
    double merit = 0; ///< By which the search chose it.

    Cell target() const { return stops.back().cell; }
    int turns() const { return stops.back().leaves; }
    /// Where the ship is after this turn.
    Cell next() const { return stops.size() == 1 || stops[0].leaves > 0 ? stops[0].cell : stops[1].cell; }
};

/// Halite per turn. With nothing gained, the faster trip ranks higher, and then the cheaper.
double merit(int gain, double turns);

/// Plans one turn's trips, a ship at a time, each around those that have been reserved.
class Simulation {
public:
    explicit Simulation(const GameState& state);

    /// Forgets all reservations. A planned dropoff counts as a depot.
    void begin_turn(std::optional<Cell> planned_dropoff);
    /// The trip that mines best when it takes every cell on the way down to the threshold. None if no trip gains.
    std::optional<Trip> best_trip(const Ship& ship, int threshold);
    /// The fastest, then cheapest, way. A target beyond the search's reach gives a trip with no stop in between.
    Trip travel(const Ship& ship, Cell target);
    /// Takes what the trip mines off the planning map, and keeps later trips out of its way.
    void reserve(const Trip& trip);

    /// Whether a reserved trip mines what this one does, or gets in its way.
    bool is_disturbed(const Trip& trip) const;

    int halite(Cell cell) const { return halite_[cell]; }
    Nearest home(Cell cell) const;

private:
    /// A cell as seen from the ship, and the one or two offsets that lead to it.
    struct Offset {
        int across = 0;
        int down = 0;
        int steps = 0;
        std::array<int, 2> from{};
    };
    /// The best way to an offset, as it stands when the mining there is done.
    struct Node {
        Trip::Stop stop;
        int cargo = 0;
        int from = 0;
    };

    bool is_reserved(Cell cell, int turn) const { return turn < 64 && (reserved_[cell] >> turn & 1) != 0; }
    const Node& visit(const Ship& ship, int offset, int threshold);
    void mine(Node& node, int steps, int threshold) const;
    Trip trip_to(const Ship& ship, int offset) const;

    const GameState& state_;
    std::vector<Offset> offsets_; ///< Nearest first.
    std::vector<Node> nodes_;     ///< By offset.
    std::vector<int> halite_;
    std::vector<std::uint64_t> reserved_; ///< By cell, a bit for each turn from now.
    std::optional<Cell> planned_dropoff_;
};

} // namespace bots::prospector
