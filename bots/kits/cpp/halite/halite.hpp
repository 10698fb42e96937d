// The Halite III protocol. Give `play` a name, and a function from a Turn to any number of commands.
#pragma once

#include "wire.hpp"

#include <algorithm>
#include <set>
#include <variant>

enum class Direction : char { north = 'n', south = 's', east = 'e', west = 'w', stay = 'o' };
constexpr Direction directions[] = {Direction::north, Direction::south, Direction::east, Direction::west};

/// y grows southwards, and the edges wrap.
struct Position {
    int x = 0;
    int y = 0;

    auto operator<=>(const Position&) const = default;
};

struct Ship {
    int id = 0;
    Position position;
    int cargo = 0;
};

struct Player {
    int id = 0;
    int bank = 0;
    Position shipyard;
    std::vector<Ship> ships{}; ///< Oldest first.
    std::vector<Position> dropoffs{};
};

struct Move {
    int ship;
    Direction direction;
};
struct Construct {
    int ship;
};
struct Spawn {};
using Command = std::variant<Move, Construct, Spawn>;

inline int wrap(int value, int size) { return (value % size + size) % size; }

struct Turn {
    int number = 0; ///< From 1.
    int last = 0;   ///< The turn limit.
    int width = 0;
    int height = 0;
    std::vector<std::vector<int>> halite; ///< By y, then x.
    std::vector<Player> players;          ///< By id.
    Player me;
    std::set<Position> taken; ///< Where the ships of all players are, or will be after `steer`.

    /// The halite on a cell.
    int at(Position position) const { return halite[wrap(position.y, height)][wrap(position.x, width)]; }

    Position step(Position start, Direction direction) const {
        return {wrap(start.x + (direction == Direction::east) - (direction == Direction::west), width),
                wrap(start.y + (direction == Direction::south) - (direction == Direction::north), height)};
    }

    std::vector<Position> neighbours(Position position) const {
        std::vector<Position> found;
        for (const Direction direction : directions) found.push_back(step(position, direction));
        return found;
    }

    int distance(Position a, Position b) const {
        const int across = wrap(a.x - b.x, width), down = wrap(a.y - b.y, height);
        return std::min(across, width - across) + std::min(down, height - down);
    }

    /// A step nearer to the goal that the ship can pay for, onto a cell that is not taken, and takes it. Or stays.
    Move steer(const Ship& ship, Position goal) {
        if (ship.cargo < at(ship.position) / 10) return {ship.id, Direction::stay};
        for (const Direction direction : directions) {
            const Position there = step(ship.position, direction);
            if (distance(there, goal) >= distance(ship.position, goal) || !taken.insert(there).second) continue;
            taken.erase(ship.position);
            return {ship.id, direction};
        }
        return {ship.id, Direction::stay};
    }
};

/// Marks a cell in the display and in replays, for this turn.
inline void mark(Position position, const std::string& color = "yellow", const std::string& text = "") {
    wire::write_mark(std::to_string(position.x) + ' ' + std::to_string(position.y), color, text);
}

namespace wire {

/// Ends the bot when the input has ended.
inline int number() {
    int value = 0;
    if (std::scanf("%d", &value) != 1) std::exit(0);
    return value;
}

inline Position position() { return {number(), number()}; }

inline void read_player(Player& player) {
    player.id = number();
    player.ships.resize(number());
    player.dropoffs.resize(number());
    player.bank = number();
    for (Ship& ship : player.ships) ship = {number(), position(), number()};
    std::sort(player.ships.begin(), player.ships.end(), [](const Ship& a, const Ship& b) { return a.id < b.id; });
    for (Position& dropoff : player.dropoffs) {
        number(); // No command takes a dropoff's id.
        dropoff = position();
    }
}

inline std::string text(Spawn) { return "g"; }
inline std::string text(Construct construct) { return "c " + std::to_string(construct.ship); }
inline std::string text(Move move) {
    return "m " + std::to_string(move.ship) + ' ' + static_cast<char>(move.direction);
}

} // namespace wire

/// Plays until the input ends.
void play(const std::string& name, auto decide) {
    std::string constants;
    if (!wire::read_line(constants)) return;
    Turn turn;
    turn.last = std::stoi(constants.substr(constants.find(':', constants.find("\"MAX_TURNS\"")) + 1));
    turn.players.resize(wire::number());
    const int my_id = wire::number();
    for (Player& player : turn.players) player = {.id = wire::number(), .shipyard = wire::position()};
    turn.width = wire::number();
    turn.height = wire::number();
    turn.halite.assign(turn.height, std::vector<int>(turn.width));
    for (std::vector<int>& row : turn.halite)
        for (int& amount : row) amount = wire::number();
    wire::send(name);

    while (true) {
        turn.number = wire::number();
        turn.taken.clear();
        for (Player& player : turn.players) {
            wire::read_player(player);
            for (const Ship& ship : player.ships) turn.taken.insert(ship.position);
        }
        turn.me = turn.players[my_id];
        for (int changes = wire::number(); changes > 0; --changes) {
            const Position cell = wire::position();
            turn.halite[cell.y][cell.x] = wire::number();
        }
        std::string answer;
        for (const Command& command : decide(turn)) {
            if (!answer.empty()) answer += ' ';
            answer += std::visit([](auto each) { return wire::text(each); }, command);
        }
        wire::send(answer);
    }
}
