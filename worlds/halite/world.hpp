#pragma once

#include "worlds/counts.hpp"
#include "worlds/halite/generator.hpp"
#include "worlds/hash.hpp"
#include "worlds/seating.hpp"
#include "worlds/world.hpp"

#include <deque>

namespace worlds::halite {

using protocol::halite::Direction;
using protocol::halite::ShipId;

constexpr PlayerId nobody = -1;

enum class Figure : std::uint8_t {
    halite_mined,
    halite_delivered,
    halite_sunk,
    ships_built,
    ships_sunk,
    dropoffs_built
};
inline constexpr std::array figure_names{"halite_mined", "halite_delivered", "halite_sunk",
                                         "ships_built",  "ships_sunk",       "dropoffs_built"};
using Figures = Counts<Figure, figure_names>;

struct Ship : protocol::halite::Ship {
    /// In the turn that is being played, or else in the last.
    enum class Activity : std::uint8_t { idle, ordered_to_stay, moving, constructing, spawned, sunk };

    Activity activity = Activity::spawned;
    Direction heading = Direction::still; ///< As ordered, also if it could not pay.
    bool inspired = false;                ///< Worked out only for a ship that stays.
};

/// Where a player stood among all, by the banks up to a turn. Two of the same turn compare.
struct Mark {
    Turn turn = 0;
    int merit = 0;
    auto operator<=>(const Mark&) const = default;
};

struct Player {
    std::string name;
    std::string own_name; ///< What the bot calls itself, for viewers.
    Halite bank = protocol::halite::starting_bank;
    Position shipyard;
    std::vector<Ship> ships; ///< By id.
    std::vector<protocol::halite::Dropoff> dropoffs;
    bool removed = false;
    bool stranded = false;
    Figures counts;

    std::uint32_t lot = 0;
    int merit = 0; ///< The higher, the greater its bank; among equals, its bank before that, and at last its lot.
    Mark last_live;
    bool spawning = false;
    std::vector<ShipId> constructing; ///< In the order of its commands.

    bool able() const { return !removed && (!ships.empty() || bank >= protocol::halite::ship_cost); }
};

/// A collision, for viewers.
struct Wreck {
    Turn turn = 0;
    Position at;
    PlayerId owner = 0;
    Halite cargo = 0;
};

/// A player has one seat.
class World final : public worlds::World {
public:
    static constexpr Turn wreck_lifetime = 10;

    World(const std::vector<std::string>& names, const protocol::halite::Constants& constants, Start start);

    std::unique_ptr<worlds::World> clone() const override { return std::make_unique<World>(*this); }
    std::vector<PlayerId> seating() const override { return one_seat_each(players_.size()); }
    Progress progress() const override { return progress_; }
    void offer(std::span<Offer> offers) override;
    void resolve(std::span<const Reply> replies, ExchangeReport& report) override;
    std::vector<Standing> standings() const override;
    std::uint64_t digest() const override { return digest_.value(); }
    Metrics metrics() const override { return counted_by(players_); }
    std::optional<Coordinates> take_cell(SeatId seat, std::string_view& words) const override;

    const Torus& map() const { return map_; }
    const std::vector<Player>& players() const { return players_; }
    Halite halite_at(Position at) const { return cell(at).halite; }
    PlayerId structure_at(Position at) const { return cell(at).structure; }
    PlayerId ship_at(Position at) const { return cell(at).ship; }
    /// As a piece. Ships have the ids from 0.
    PieceId structure_id(Position at) const { return -1 - map_.cell_number(at); }
    /// The cells that the next frame lists.
    const std::vector<Position>& marked() const { return marked_; }
    /// Whether the ship will be inspired in the next turn.
    bool is_inspired(const Ship& ship, PlayerId owner) const;
    /// What the player is ranked by, if the match ends now.
    Mark final_mark(const Player& player) const;
    Halite halite_left() const { return halite_left_; }
    Halite halite_at_start() const { return halite_at_start_; }
    /// A ship each, oldest first.
    const std::deque<Wreck>& wrecks() const { return wrecks_; }

private:
    struct Cell {
        Halite halite = 0;
        std::int16_t structure = nobody; ///< Its owner.
        std::int16_t ship = nobody;      ///< Likewise.
        std::uint8_t arrivals = 0;       ///< While ships collide.
        bool marked = false;
    };
    struct Fault {
        std::string_view command;
        std::string reason;
    };

    Cell& cell(Position at) { return cells_[map_.cell_number(at)]; }
    const Cell& cell(Position at) const { return cells_[map_.cell_number(at)]; }
    /// The one that is being played, or the last.
    Turn turn() const { return progress_.turns_played; }

    // world.cpp: the exchanges, the end and the ranks.
    void offer_init(std::span<Offer> offers) const;
    void offer_frame(std::span<Offer> offers);
    void greet(std::span<const Reply> replies, ExchangeReport& report);
    void update_merits();
    void decide_end(ExchangeReport& report);

    // orders.cpp: reading the answers, and removing those at fault.
    void take_orders(std::span<const Reply> replies, ExchangeReport& report);
    /// Dismisses a player that is late. Returns whether it answered.
    bool attends(PlayerId id, const Reply& reply, ExchangeReport& report) const;
    std::optional<Fault> read_orders(Player& player, std::string_view line);
    void remove(Player& player);

    // turn.cpp: carrying the orders out.
    void carry_out_orders(ExchangeReport& report);
    void construct(PlayerId id, ExchangeReport& report);
    void move(PlayerId id, Ship& ship, ExchangeReport& report);
    void collide(ExchangeReport& report);
    void spawn(PlayerId id, ExchangeReport& report);
    void mine(PlayerId id, Ship& ship);
    void sink(PlayerId id, Ship& ship, ExchangeReport& report);
    void mark(Position at);
    Event event_of(std::string_view kind, Weight weight, PlayerId id, const Ship& ship, std::string deed,
                   std::optional<Halite> halite = {}) const;

    protocol::halite::Constants constants_;
    Torus map_;
    std::vector<Cell> cells_;
    std::vector<Position> marked_;
    std::vector<Position> inspiring_offsets_; ///< None is negative.
    std::vector<Player> players_;
    Halite halite_left_ = 0;
    Halite halite_at_start_ = 0;
    ShipId next_ship_id_ = 0;
    std::int64_t next_dropoff_id_ = 0;
    std::deque<Wreck> wrecks_;
    Progress progress_;
    Hash digest_;
    protocol::halite::Frame frame_; ///< Kept only so that filling it allocates nothing.
};

} // namespace worlds::halite
