"""A Halite III bot. halite.py describes a turn, the commands and the helpers."""

from halite import Command, Construct, Move, Spawn, Turn, mark, play
from wire import best, param, pick


def decide(turn: Turn) -> list[Command]:
    """Called once a turn. Returns at most one command for each ship, and at most one Spawn."""
    commands: list[Command] = []
    for ship in turn.me.ships:
        if ship.cargo >= 800:
            commands.append(turn.steer(ship, turn.me.shipyard))
        elif turn.at(ship.position) < 50:
            free = [cell for cell in turn.neighbours(ship.position) if cell not in turn.taken]
            commands.append(turn.steer(ship, best(free, turn.at) or ship.position))
    if len(turn.me.ships) < 4 and turn.me.bank >= 1000 and turn.me.shipyard not in turn.taken:
        commands.append(Spawn())
    return commands


play("starter", decide)
