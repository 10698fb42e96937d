"""The Halite III protocol. Give `play` a name, and a function from a Turn to any number of commands."""

from __future__ import annotations

from collections import namedtuple

import wire
from wire import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Literal, NamedTuple

    Direction = Literal["n", "s", "e", "w", "o"]  # "o" stays
    Position = NamedTuple("Position", [("x", int), ("y", int)])  # y grows southwards, and the edges wrap
else:
    Direction, Position = str, namedtuple("Position", "x y")

DIRECTIONS: list[Direction] = ["n", "s", "e", "w"]


@record(frozen=True)
class Ship:
    id: int
    position: Position
    cargo: int


@record(frozen=True)
class Player:
    id: int
    bank: int
    shipyard: Position
    ships: list[Ship]  # oldest first
    dropoffs: list[Position]


@record(frozen=True)
class Move:
    ship: int
    direction: Direction


@record(frozen=True)
class Construct:
    ship: int


@record(frozen=True)
class Spawn:
    pass


Command = Move | Construct | Spawn


@record(frozen=True)
class Turn:
    number: int  # from 1
    last: int  # the turn limit
    width: int
    height: int
    halite: list[list[int]]  # by y, then x
    players: list[Player]  # by id
    me: Player
    taken: set[Position]  # where the ships of all players are, or will be after `steer`

    def at(self, position: Position) -> int:
        """The halite on a cell."""
        return self.halite[position.y % self.height][position.x % self.width]

    def step(self, start: Position, direction: Direction) -> Position:
        return Position((start.x + (direction == "e") - (direction == "w")) % self.width,
                        (start.y + (direction == "s") - (direction == "n")) % self.height)

    def neighbours(self, position: Position) -> list[Position]:
        return [self.step(position, direction) for direction in DIRECTIONS]

    def distance(self, a: Position, b: Position) -> int:
        across, down = (a.x - b.x) % self.width, (a.y - b.y) % self.height
        return min(across, self.width - across) + min(down, self.height - down)

    def steer(self, ship: Ship, goal: Position) -> Move:
        """A step nearer to the goal that the ship can pay for, onto a cell that is not taken, and takes it. Or stays."""
        here = ship.position
        for direction in DIRECTIONS if ship.cargo >= self.at(here) // 10 else ():
            there = self.step(here, direction)
            if there not in self.taken and self.distance(there, goal) < self.distance(here, goal):
                self.taken.discard(here)
                self.taken.add(there)
                return Move(ship.id, direction)
        return Move(ship.id, "o")


def mark(position: Position, color: str = "yellow", text: str = "") -> None:
    """Marks a cell in the display and in replays, for this turn."""
    wire.mark(f"{position.x} {position.y}", color, text)


def play(name: str, decide: Callable[[Turn], Iterable[Command] | None]) -> None:
    """Plays until the input ends."""
    lines = wire.lines()
    rows = ([int(word) for word in line.split()] for line in lines)
    try:
        last = int(next(lines).partition('"MAX_TURNS":')[2].split(",")[0].rstrip("}"))
        count, my_id = next(rows)
        shipyards = [Position(*next(rows)[1:]) for _ in range(count)]
        width, height = next(rows)
        halite = [next(rows) for _ in range(height)]
    except StopIteration:
        return
    wire.send(name)
    for [number] in rows:
        try:
            players = [_read_player(rows, shipyard) for shipyard in shipyards]
            for x, y, amount in [next(rows) for _ in range(next(rows)[0])]:
                halite[y][x] = amount
        except StopIteration:
            return
        taken = {ship.position for player in players for ship in player.ships}
        turn = Turn(number, last, width, height, halite, players, players[my_id], taken)
        wire.send(" ".join(map(_write, decide(turn) or ())))


def _read_player(rows: Iterator[list[int]], shipyard: Position) -> Player:
    player, ship_count, dropoff_count, bank = next(rows)
    ships = sorted([next(rows) for _ in range(ship_count)])
    dropoffs = [Position(*next(rows)[1:]) for _ in range(dropoff_count)]
    return Player(player, bank, shipyard, [Ship(ship, Position(x, y), cargo) for ship, x, y, cargo in ships], dropoffs)


def _write(command: Command) -> str:
    if isinstance(command, Move):
        return f"m {command.ship} {command.direction}"
    return f"c {command.ship}" if isinstance(command, Construct) else "g"
