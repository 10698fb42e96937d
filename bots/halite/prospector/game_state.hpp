#pragma once

#include "bots/halite/prospector/params.hpp"
#include "protocol/halite.hpp"

#include <algorithm>
#include <cstdlib>

namespace bots::prospector {

namespace wire = protocol::halite;
using wire::Direction;

/// The number of a cell, row by row.
using Cell = int;

constexpr int capacity = wire::ship_capacity;
constexpr int nearly_full = 850;
constexpr int move_cost(int halite) { return static_cast<int>(wire::move_cost(halite)); }
constexpr int extraction(int halite) { return static_cast<int>(wire::extraction(halite)); }

/// A ship's five moves, and a number for each of them.
constexpr std::array all_moves{Direction::still, Direction::north, Direction::south, Direction::east, Direction::west};
using ByMove = std::array<double, all_moves.size()>;

struct Ship {
    wire::ShipId id = 0;
    Cell at = 0;
    int cargo = 0;
    std::size_t owner = 0;
    std::size_t last_move = 0; ///< An index of `all_moves`.
    int room() const { return capacity - cargo; }
};

/// The ship with this id among some that are sorted by id, or null.
const Ship* find_ship(std::span<const Ship> ships, wire::ShipId id);

/// The nearest of some places.
struct Nearest {
    Cell place = 0;
    int distance = 0;
};

/// What the bot knows on one turn. A *depot* is a shipyard or a dropoff.
class GameState {
public:
    explicit GameState(const wire::Init& init, const Params& strategy = {});
    GameState(GameState&&) = default;
    void update(const wire::Frame& frame);

    int distance(Cell from, Cell to) const { return map.distance(positions_[from], positions_[to]); }
    /// Where each of `all_moves` leads.
    const std::array<Cell, all_moves.size()>& reach(Cell from) const { return reach_[from]; }
    /// An index of `all_moves`, which is 0 if no move leads there.
    std::size_t move_between(Cell from, Cell to) const;
    /// Neither offset may be longer than the map's side.
    Cell shifted(Cell from, int across, int down) const {
        const auto wrap = [](int at, int side) { return at < 0 ? at + side : at >= side ? at - side : at; };
        return wrap(positions_[from].y + down, map.height) * map.width + wrap(positions_[from].x + across, map.width);
    }
    /// Calls `visit(cell, distance)` once for each cell of the diamond.
    template <typename Visit>
    void around(Cell centre, int radius, Visit visit) const {
        for (int down = -std::min(radius, (map.height - 1) / 2); down <= std::min(radius, map.height / 2); ++down) {
            const int reach = radius - std::abs(down);
            for (int across = -std::min(reach, (map.width - 1) / 2); across <= std::min(reach, map.width / 2); ++across)
                visit(shifted(centre, across, down), std::abs(across) + std::abs(down));
        }
    }

    std::size_t players() const { return shipyards_.size(); }
    std::size_t my_id() const { return my_id_; }
    bool is_duel() const { return players() <= 2; }
    std::int64_t turns_played() const { return last_turn_ - turns_left; }
    bool is_first_half() const { return 2 * turns_left > last_turn_; }
    /// The player's nearest depot.
    const Nearest& home_of(std::size_t player, Cell cell) const { return homes_[player][cell]; }
    const Nearest& home(Cell cell) const { return home_of(my_id_, cell); }
    bool is_depot(Cell cell) const { return home(cell).distance == 0; }
    /// The ships of all other players within the radius of inspiration.
    int rivals_near(std::size_t player, Cell cell) const { return all_near_[cell] - near_[player][cell]; }
    int enemies_near(Cell cell) const { return rivals_near(my_id_, cell); }
    bool is_inspired(Cell cell) const { return enemies_near(cell) >= wire::inspiration_ships; }
    const Ship* enemy_on(Cell cell) const {
        return ship_on[cell] && ship_on[cell]->owner != my_id_ ? ship_on[cell] : nullptr;
    }
    int yield_factor(Cell cell) const { return is_inspired(cell) ? wire::inspired_yield_factor : 1; }
    bool can_move(const Ship& ship) const { return ship.cargo >= move_cost(halite[ship.at]); }
    double mean_halite() const { return halite_left / map.cells(); }
    /// What is left for each ship of any player, if one more is built.
    double halite_per_ship() const { return halite_left / static_cast<double>(ships.size() + enemies.size() + 1); }

    Params params;
    wire::Torus map;
    std::vector<int> halite;
    double halite_left = 0;
    int turns_left = 0; ///< With this one.
    wire::Halite bank = 0;
    std::vector<Ship> ships;   ///< Oldest first.
    std::vector<Ship> enemies; ///< Likewise.
    std::vector<Cell> depots;  ///< The shipyard first.
    std::vector<Cell> wrecks;  ///< Where ships were lost on the last turn.
    double income = 0;         ///< What a ship has lately mined in a turn, counting the turns that it travels.

    // By cell:
    std::vector<const Ship*> ship_on;

private:
    Cell cell_at(wire::Position at) const { return map.cell_number(map.wrapped(at.x, at.y)); }
    void track_ships(std::vector<Ship>& now, const std::vector<Ship>& before);
    void track_income(const std::vector<Ship>& before);
    void track_depots(std::size_t player, std::vector<Cell> now);

    std::size_t my_id_;
    std::int64_t last_turn_;
    std::vector<wire::Position> shipyards_;
    std::vector<wire::Position> positions_;
    std::vector<std::array<Cell, all_moves.size()>> reach_;
    std::vector<int> all_near_; ///< By cell, the ships within the radius of inspiration.
    // By player:
    std::vector<std::vector<int>> near_;
    std::vector<std::vector<Cell>> depots_;
    std::vector<std::vector<Nearest>> homes_;
};

} // namespace bots::prospector
