// The 8D protocol. Give `play` a function from a Turn to a Command.
#pragma once

#include "wire.hpp"

#include <array>
#include <variant>

/// The coordinates I to P.
using Position = std::array<int, 8>;

inline int side() {
    static const int cells = std::stoi(wire::variable("ARENA_SETTING_SIDE", "3"));
    return cells;
}

struct Direction {
    int axis = 0; ///< 0 for I, to 7 for P.
    int sign = 1; ///< 1 or -1.

    bool operator==(const Direction&) const = default;
    std::string name() const { return {static_cast<char>('I' + axis), sign > 0 ? '+' : '-'}; }
};

inline Direction opposite(Direction direction) { return {direction.axis, -direction.sign}; }

inline std::vector<Direction> directions() {
    std::vector<Direction> all;
    for (int index = 0; index < 16; ++index) all.push_back({index / 2, index % 2 ? -1 : 1});
    return all;
}

struct Wait {};
struct Move {
    Direction direction;
};
struct Attack {
    Direction direction;
};
struct Look {
    Direction direction;
};
struct Place {
    Direction direction;
    std::string label{};
};
using Command = std::variant<Wait, Move, Attack, Look, Place>;

enum class Kind { air, filled, ally, enemy };

struct Cell {
    Direction direction;
    Kind kind = Kind::air;
    std::string label{}; ///< Of a filled cell: any bytes that any bot chose.
    int team = -1;       ///< Of a bot.
    int health = 0;      ///< Of a bot.
};

/// The least and the most that a coordinate can be.
struct Bounds {
    int least = 0;
    int most = side() - 1;
};

struct Turn {
    int team = 0;
    int id = 0;
    int number = 1;             ///< How many requests the bot has had, this one included.
    Command previous{};         ///< The bot's last command.
    bool refused = false;       ///< That command did not happen.
    std::optional<Cell> seen{}; ///< The cell two steps away, if that command was a Look.
    int health = 0;
    std::vector<Cell> cells{};
    std::optional<Position> position{}; ///< With a side above 3, nothing until the edges have given it away.
    std::array<Bounds, 8> bounds{};

    /// Nothing if the direction leaves the world.
    std::optional<Cell> at(Direction direction) const {
        for (const Cell& cell : cells)
            if (cell.direction == direction) return cell;
        return std::nullopt;
    }

    /// The neighbouring cells of the given kinds.
    std::vector<Cell> around(auto... kinds) const {
        std::vector<Cell> found;
        for (const Cell& cell : cells)
            if (((cell.kind == kinds) || ...)) found.push_back(cell);
        return found;
    }
};

/// Steps into a cell, or digs it out first. Waits if there is no cell.
inline Command enter(const std::optional<Cell>& cell) {
    if (!cell) return Wait{};
    if (cell->kind == Kind::filled) return Attack{cell->direction};
    return Move{cell->direction};
}

/// Marks a cell in the display and in replays, for this turn. `steps` is "here", or directions: "I+K-".
inline void mark(const std::string& steps, const std::string& color = "yellow", const std::string& text = "") {
    wire::write_mark(steps, color, text);
}
inline void mark(Direction direction, const std::string& color = "yellow", const std::string& text = "") {
    mark(direction.name(), color, text);
}

namespace wire {

inline Cell read_cell(const std::string& line, int own_team) {
    Cell cell{{line[0] - 'I', line[1] == '+' ? 1 : -1}};
    if (line[3] == 'B') return {cell.direction, Kind::filled, line.substr(4)};
    if (std::sscanf(&line[3], "-BOT TEAM %d HEALTH %d", &cell.team, &cell.health) == 2)
        cell.kind = cell.team == own_team ? Kind::ally : Kind::enemy;
    return cell;
}

/// Counts the bot's steps. A direction that is missing from a request is an edge.
inline void locate(Turn& turn) {
    const Move* const moved = turn.refused ? nullptr : std::get_if<Move>(&turn.previous);
    Position lowest{};
    bool known = true;
    for (int axis = 0; axis < 8; ++axis) {
        const int step = moved && moved->direction.axis == axis ? (moved->direction.sign > 0 ? 1 : -1) : 0;
        auto& [least, most] = turn.bounds[axis];
        least = std::max(least + step, 1);
        most = std::min(most + step, side() - 2);
        if (!turn.at({axis, 1})) least = most = side() - 1;
        if (!turn.at({axis, -1})) least = most = 0;
        lowest[axis] = least;
        known = known && least == most;
    }
    if (known) turn.position = lowest;
}

inline std::string text(Wait) { return "WAIT"; }
inline std::string text(Move move) { return "MOVE " + move.direction.name(); }
inline std::string text(Attack attack) { return "ATTACK " + attack.direction.name(); }
inline std::string text(Look look) { return "LOOK " + look.direction.name(); }
inline std::string text(const Place& place) {
    if (place.label.find('\n') != std::string::npos) fail("a label cannot hold a line break");
    return "PLACE" + place.label + ' ' + place.direction.name();
}

} // namespace wire

/// Plays until the input ends.
void play(auto decide) {
    Turn turn;
    bool in_request = false;
    for (std::string line; wire::read_line(line);) {
        const bool is_cell = line.size() > 3 && line[2] == '=';
        if (is_cell && in_request) turn.cells.push_back(wire::read_cell(line, turn.team));
        if (is_cell && !in_request) turn.seen = wire::read_cell(line, turn.team);
        if (line.starts_with("TEAM:")) turn.team = std::stoi(line.substr(5));
        if (line.starts_with("ID:")) turn.id = std::stoi(line.substr(3));
        if (line == "ERROR") turn.refused = true;
        if (line == "ENVIRONS") in_request = true;
        if (!line.starts_with("HEALTH=")) continue;

        turn.health = std::stoi(line.substr(7));
        wire::locate(turn);
        const Command command = decide(turn);
        wire::send(std::visit([](const auto& each) { return wire::text(each); }, command));
        turn = {
            .team = turn.team, .id = turn.id, .number = turn.number + 1, .previous = command, .bounds = turn.bounds};
        in_request = false;
    }
}
