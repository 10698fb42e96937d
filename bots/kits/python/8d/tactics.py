"""Positions, the safe zone, routes, and labels that speak to a team."""

from __future__ import annotations

import os

from eight_d import DIRECTIONS, Cell, Command, Direction, Move, Place, Position, Turn, Wait
from eight_d import axis, enter, opposite, side, sign
from wire import record

_MIDDLE = side() // 2
_CLOSINGS = 8 * _MIDDLE if os.environ.get("ARENA_SETTING_RULES") == "contest" else 0
_INTERVAL = max(1, int(os.environ.get("ARENA_TURN_LIMIT", 1000)) // (16 * _MIDDLE))


def centre() -> Position:
    return (_MIDDLE,) * 8


def neighbour(position: Position, direction: Direction) -> Position:
    """One step on, which may be outside the world."""
    return tuple(at + sign(direction) * (index == axis(direction)) for index, at in enumerate(position))


def distance(start: Position, end: Position) -> int:
    """In steps, without the digging."""
    return sum(abs(a - b) for a, b in zip(start, end, strict=True))


def shelter(position: Position, number: int) -> Position:
    """The nearest cell that is safe at the end of the turn of that number. Under the original rules, all are."""
    closings = min(max(number, 0) // _INTERVAL, _CLOSINGS)
    reaches = (_MIDDLE - (closings + 7 - index) // 8 for index in range(8))
    return tuple(min(max(at, _MIDDLE - reach), _MIDDLE + reach, side() - 1)
                 for at, reach in zip(position, reaches, strict=True))


def safe(position: Position, number: int) -> bool:
    return distance(position, shelter(position, number)) == 0


def route(turn: Turn, goal: Position) -> Command:
    """This turn's step or dig towards the goal, or the cell of the world that is nearest to it.

    It goes round bots, and waits at the goal, or beside it while a bot is there. If the bot does not know its position
    yet, it makes for the edges that will tell.
    """
    gaps = [to - least if least == most else side() * (1 if least + most >= side() - 1 else -1)
            for to, (least, most) in zip(shelter(goal, 0), turn.bounds)]
    back = opposite(turn.previous.direction) if isinstance(turn.previous, Move) and not turn.refused else None

    def gain(direction: Direction) -> int:
        return gaps[axis(direction)] * sign(direction)

    def worth(cell: Cell) -> tuple[bool, bool, int]:
        return cell.direction != back, cell.kind == "air", gain(cell.direction)

    ways = turn.around("air", "filled")
    closer = [cell for cell in ways if gain(cell.direction) > 0]
    if not closer:
        # Two bots that meet head on must not both step aside, so the blocked direction decides whose turn it is.
        blocked = max(DIRECTIONS, key=gain)
        if sum(abs(gap) for gap in gaps) <= 1 or (sign(blocked) > 0) == (turn.number % 2 == 0):
            return Wait()
    return enter(max(closer or ways, key=worth) if ways else None)


@record(frozen=True)
class Note:
    id: int  # of the bot that posted it
    number: int  # of the turn in which it did
    text: str


def post(turn: Turn, direction: Direction, text: str) -> Command:
    """Fills a cell with a note to the team. Enemies can read it, and can forge one."""
    return Place(direction, f"#{turn.team} {turn.id} {turn.number} {text}")


def posted(turn: Turn, cell: Cell | None) -> Note | None:
    """The team's note on a cell, if it has one."""
    words = cell.label.split(" ", 3) if cell else []
    if len(words) < 4 or words[0] != f"#{turn.team}":
        return None
    if not all(word.isascii() and word.isdigit() and len(word) <= 9 for word in words[1:3]):
        return None
    return Note(int(words[1]), int(words[2]), words[3])
