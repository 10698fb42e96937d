#pragma once

#include <array>
#include <cstdint>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The wire text of Halite III.
namespace protocol::halite {

using Halite = std::int64_t;
using ShipId = std::int64_t;

constexpr Halite starting_bank = 5000;
constexpr Halite ship_cost = 1000;
constexpr Halite dropoff_cost = 4000;
constexpr Halite ship_capacity = 1000;
constexpr int inspiration_radius = 4;
constexpr int inspiration_ships = 2;
constexpr int inspired_yield_factor = 3;

/// To leave a cell that holds so much.
constexpr Halite move_cost(Halite cell) { return cell / 10; }
/// What a turn of mining takes from it.
constexpr Halite extraction(Halite cell) { return (cell + 3) / 4; }

/// x grows east and y south.
struct Position {
    int x = 0;
    int y = 0;
    bool operator==(const Position&) const = default;
};

enum class Direction : char { north = 'n', south = 's', east = 'e', west = 'w', still = 'o' };
inline constexpr std::array<Direction, 4> headings{Direction::north, Direction::south, Direction::east,
                                                   Direction::west};

/// The size of a map, and the geometry that follows from it.
struct Torus {
    int width = 0;
    int height = 0;

    int cells() const { return width * height; }
    int cell_number(Position at) const { return at.y * width + at.x; }
    Position position(int cell) const { return {cell % width, cell / width}; }
    Position wrapped(int x, int y) const { return {(x % width + width) % width, (y % height + height) % height}; }
    Position stepped(Position from, Direction direction) const;
    int distance(Position a, Position b) const;
    bool operator==(const Torus&) const = default;
};

/// The constants that differ between games.
struct Constants {
    std::uint32_t seed = 0;
    int default_side = 0;
    std::int64_t max_turns = 0;
    std::int64_t min_turns = 0;
    bool operator==(const Constants&) const = default;
};

struct Init {
    Constants constants;
    int my_id = 0;
    std::vector<Position> shipyards;
    Torus map;
    std::vector<Halite> cells; ///< Row by row.
    bool operator==(const Init&) const = default;
};

struct Ship {
    ShipId id = 0;
    Position at;
    Halite cargo = 0;
    bool operator==(const Ship&) const = default;
};
struct Dropoff {
    std::int64_t id = 0;
    Position at;
    bool operator==(const Dropoff&) const = default;
};
struct Frame {
    struct Player {
        Halite bank = 0;
        std::vector<Ship> ships;
        std::vector<Dropoff> dropoffs;
        bool operator==(const Player&) const = default;
    };
    struct Change {
        Position at;
        Halite halite = 0;
        bool operator==(const Change&) const = default;
    };

    std::int64_t turn = 0;
    std::vector<Player> players;
    std::vector<Change> changes;
    bool operator==(const Frame&) const = default;
};

struct Spawn {
    bool operator==(const Spawn&) const = default;
};
struct Construct {
    ShipId ship = 0;
    bool operator==(const Construct&) const = default;
};
struct Move {
    ShipId ship = 0;
    Direction direction = Direction::still;
    bool operator==(const Move&) const = default;
};
struct Malformed {
    std::string_view reason;
    bool operator==(const Malformed&) const = default;
};
using Command = std::variant<Spawn, Construct, Move, Malformed>;

void append_init(std::string& text, const Init& init);
void append_frame(std::string& text, const Frame& frame);
// These give nothing at the end of the input, or if it is not what they expect.
std::optional<Init> read_init(std::istream& input);
std::optional<Frame> read_frame(std::istream& input, std::size_t players);
/// Also nothing if a position is off the map, or a count or an amount is past all that a match can reach.
std::optional<Frame> read_frame(std::istream& input, const Init& init);

std::string parse_name(std::string_view line);
/// Takes the next command off a line, and leaves its text in `text`. Nothing at the end of the line, or after a `c`
/// with no id, which drops the rest.
std::optional<Command> take_command(std::string_view& line, std::string_view& text);
/// Without a line ending.
std::string format_commands(std::span<const Command> commands);

} // namespace protocol::halite
