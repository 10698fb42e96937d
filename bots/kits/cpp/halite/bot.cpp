// A Halite III bot. halite.hpp describes a turn, the commands and the helpers.

#include "halite.hpp"

/// Called once a turn. Returns at most one command for each ship, and at most one Spawn.
std::vector<Command> decide(Turn& turn) {
    std::vector<Command> commands;
    for (const Ship& ship : turn.me.ships) {
        if (ship.cargo >= 800) {
            commands.emplace_back(turn.steer(ship, turn.me.shipyard));
        } else if (turn.at(ship.position) < 50) {
            const auto worth = [&](Position cell) { return turn.taken.contains(cell) ? -1 : turn.at(cell); };
            commands.emplace_back(turn.steer(ship, *best(turn.neighbours(ship.position), worth)));
        }
    }
    if (turn.me.ships.size() < 4 && turn.me.bank >= 1000 && !turn.taken.contains(turn.me.shipyard))
        commands.emplace_back(Spawn{});
    return commands;
}

int main() { play("starter", decide); }
