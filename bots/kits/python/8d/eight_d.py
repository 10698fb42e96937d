"""The 8D protocol. Give `play` a function from a Turn to a Command."""

from __future__ import annotations

import os

import wire
from wire import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    Kind = Literal["air", "filled", "friend", "enemy"]
else:
    Kind = str

Direction = str  # "I+" to "P-"
Position = tuple[int, ...]  # the coordinates I to P

DIRECTIONS = [name + way for name in "IJKLMNOP" for way in "+-"]
_SIDE = int(os.environ.get("ARENA_SETTING_SIDE", 3))


def side() -> int:
    return _SIDE


def opposite(direction: Direction) -> Direction:
    return DIRECTIONS[DIRECTIONS.index(direction) ^ 1]


def axis(direction: Direction) -> int:
    """0 for I, to 7 for P."""
    return DIRECTIONS.index(direction) // 2


def sign(direction: Direction) -> int:
    return 1 if direction.endswith("+") else -1


@record(frozen=True)
class Move:
    direction: Direction


@record(frozen=True)
class Attack:
    direction: Direction


@record(frozen=True)
class Look:
    direction: Direction


@record(frozen=True)
class Place:
    direction: Direction
    label: str = ""


@record(frozen=True)
class Wait:
    pass


Command = Move | Attack | Look | Place | Wait


@record(frozen=True)
class Cell:
    direction: Direction
    kind: Kind
    label: str = ""  # of a filled cell: anything that any bot chose
    team: int = -1  # of a bot
    health: int = 0  # of a bot


@record(frozen=False)
class Turn:
    team: int = 0
    id: int = 0
    number: int = 1  # how many requests the bot has had, this one included
    previous: Command = Wait()  # the bot's last command
    refused: bool = False  # that command did not happen
    seen: Cell | None = None  # the cell two steps away, if that command was a Look
    health: int = 0
    cells: dict[Direction, Cell] = {}  # a direction that leaves the world is missing
    position: Position | None = None  # with a side above 3, None until the edges have given it away
    bounds: tuple[tuple[int, int], ...] = ((0, _SIDE - 1),) * 8  # the least and the most that each coordinate can be

    def around(self, *kinds: Kind) -> list[Cell]:
        """The neighbouring cells of the given kinds."""
        for kind in kinds:
            if kind not in ("air", "filled", "friend", "enemy"):
                raise ValueError(f"a cell is air, filled, friend or enemy, and never {kind!r}")
        return [cell for cell in self.cells.values() if cell.kind in kinds]


def enter(cell: Cell | None) -> Command:
    """Steps into a cell, or digs it out first. Waits if there is no cell."""
    if cell is None:
        return Wait()
    return Attack(cell.direction) if cell.kind == "filled" else Move(cell.direction)


def mark(steps: str, color: str = "yellow", text: str = "") -> None:
    """Marks a cell in the display and in replays, for this turn. `steps` is "here", a direction, or several: "I+K-"."""
    wire.mark(steps, color, text)


def play(decide: Callable[[Turn], Command | None]) -> None:
    """Plays until the input ends. If `decide` returns nothing, the bot waits."""
    turn, in_request = Turn(), False
    for line in wire.lines():
        if line[2:3] == "=":
            cell = _read_cell(line[:2], line[3:], turn.team)
            if in_request:
                turn.cells[cell.direction] = cell
            else:
                turn.seen = cell
        elif line.startswith("TEAM:"):
            turn.team = int(line[5:])
        elif line.startswith("ID:"):
            turn.id = int(line[3:])
        elif line == "ERROR":
            turn.refused = True
        elif line == "ENVIRONS":
            in_request = True
        elif line.startswith("HEALTH="):
            turn.health = int(line[7:])
            _locate(turn)
            command = decide(turn) or Wait()
            wire.send(_write(command))
            turn = Turn(turn.team, turn.id, turn.number + 1, command, position=turn.position, bounds=turn.bounds)
            in_request = False


def _locate(turn: Turn) -> None:
    """Counts the bot's steps. A direction that is missing from a request is an edge."""
    moved = turn.previous.direction.upper() if isinstance(turn.previous, Move) and not turn.refused else ""
    if not moved and turn.number > 1:
        return
    bounds = []
    for name, (least, most) in zip("IJKLMNOP", turn.bounds):
        step = sign(moved.strip()) if name in moved else 0
        if name + "-" not in turn.cells:
            bounds.append((0, 0))
        elif name + "+" not in turn.cells:
            bounds.append((_SIDE - 1, _SIDE - 1))
        else:
            bounds.append((max(least + step, 1), min(most + step, _SIDE - 2)))
    turn.bounds = tuple(bounds)
    lowest, highest = zip(*bounds)
    turn.position = lowest if lowest == highest else None


def _read_cell(direction: Direction, content: str, own_team: int) -> Cell:
    if content == "A":
        return Cell(direction, "air")
    if content.startswith("B"):
        return Cell(direction, "filled", content[1:])
    team, health = map(int, content.split()[2::2])
    return Cell(direction, "friend" if team == own_team else "enemy", team=team, health=health)


def _write(command: Command) -> str:
    if isinstance(command, Wait):
        return "WAIT"
    label = command.label if isinstance(command, Place) else ""
    if "\n" in label:
        raise ValueError("a label cannot hold a line break")
    return f"{type(command).__name__.upper()}{label} {command.direction}"
