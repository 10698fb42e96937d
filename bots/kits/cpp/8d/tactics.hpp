// Positions, the safe zone, routes, and labels that speak to a team.
#pragma once

#include "eight_d.hpp"

#include <tuple>

inline Position centre() {
    Position position;
    position.fill(side() / 2);
    return position;
}

/// One step on, which may be outside the world.
inline Position neighbour(Position position, Direction direction) {
    position[direction.axis] += direction.sign;
    return position;
}

/// In steps, without the digging.
inline int distance(const Position& start, const Position& end) {
    int steps = 0;
    for (int axis = 0; axis < 8; ++axis) steps += std::abs(start[axis] - end[axis]);
    return steps;
}

/// The nearest cell that is safe at the end of the turn of that number. Under the original rules, all are.
inline Position shelter(Position position, int number) {
    static const int middle = side() / 2;
    static const int most_closings = wire::variable("ARENA_SETTING_RULES", "") == "contest" ? 8 * middle : 0;
    static const int interval = std::max(1, std::stoi(wire::variable("ARENA_TURN_LIMIT", "1000")) / (16 * middle));
    const int closings = std::min(std::max(number, 0) / interval, most_closings);
    for (int axis = 0; axis < 8; ++axis) {
        const int reach = middle - (closings + 7 - axis) / 8;
        position[axis] = std::min(std::max(position[axis], middle - reach), std::min(middle + reach, side() - 1));
    }
    return position;
}

inline bool safe(const Position& position, int number) { return shelter(position, number) == position; }

/// This turn's step or dig towards the goal, or the cell of the world that is nearest to it.
///
/// It goes round bots, and waits at the goal, or beside it while a bot is there. If the bot does not know its position
/// yet, it makes for the edges that will tell.
inline Command route(const Turn& turn, const Position& goal) {
    Position gaps = shelter(goal, 0);
    for (int axis = 0; axis < 8; ++axis) {
        const auto [least, most] = turn.bounds[axis];
        gaps[axis] = least == most ? gaps[axis] - least : side() * (least + most >= side() - 1 ? 1 : -1);
    }
    const Move* const moved = turn.refused ? nullptr : std::get_if<Move>(&turn.previous);
    const auto gain = [&](Direction direction) { return gaps[direction.axis] * direction.sign; };
    const auto worth = [&](const Cell& cell) {
        const bool back = moved && cell.direction == opposite(moved->direction);
        return std::tuple(gain(cell.direction) > 0, !back, cell.kind == Kind::air, gain(cell.direction));
    };

    std::optional<Cell> chosen;
    for (const Cell& cell : turn.around(Kind::air, Kind::filled))
        if (!chosen || worth(cell) > worth(*chosen)) chosen = cell;
    if (chosen && gain(chosen->direction) <= 0) {
        // Two bots that meet head on must not both step aside, so the blocked direction decides whose turn it is.
        Direction blocked;
        for (const Direction direction : directions())
            if (gain(direction) > gain(blocked)) blocked = direction;
        if (distance(gaps, {}) <= 1 || (blocked.sign > 0) == (turn.number % 2 == 0)) return Wait{};
    }
    return enter(chosen);
}

struct Note {
    int id = 0;     ///< Of the bot that posted it.
    int number = 0; ///< Of the turn in which it did.
    std::string text{};
};

/// Fills a cell with a note to the team. Enemies can read it, and can forge one.
inline Command post(const Turn& turn, Direction direction, const std::string& text) {
    std::string label = "#";
    for (const int number : {turn.team, turn.id, turn.number}) label += std::to_string(number) + ' ';
    return Place{direction, label + text};
}

/// The team's note on a cell, if it has one.
inline std::optional<Note> posted(const Turn& turn, const std::optional<Cell>& cell) {
    const std::string start = '#' + std::to_string(turn.team) + ' ';
    if (!cell || !cell->label.starts_with(start)) return std::nullopt;
    Note note{.text = cell->label.substr(start.size())};
    for (int* const number : {&note.id, &note.number}) {
        const std::size_t digits = note.text.find_first_not_of("0123456789");
        if (digits == 0 || digits > 9 || note.text[digits] != ' ') return std::nullopt;
        *number = std::stoi(note.text);
        note.text.erase(0, digits + 1);
    }
    return note;
}
