"""The Botwar protocol. Give `play` a function from a React to any number of commands."""

from __future__ import annotations

import math

import wire
from wire import record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Literal

    Kind = Literal["empty", "wall", "hidden", "zugar", "toxifera", "fluppet", "snorg",
                   "master", "mini", "enemy_master", "enemy_mini"]
else:
    Kind = str

_KINDS: dict[str, Kind] = {
    "_": "empty", "W": "wall", "?": "hidden", "P": "zugar", "p": "toxifera", "B": "fluppet", "b": "snorg",
    "M": "master", "S": "mini", "m": "enemy_master", "s": "enemy_mini"}
_RESERVED = {"generation", "name", "time", "energy", "view", "slaves", "master", "direction"}
# The protocol has no escapes, so its punctuation gives way to the nearest thing that is harmless.
_HARMLESS = str.maketrans("(),=|\r\n", "[];:/  ")


@record(frozen=True)
class Offset:
    """From the bot, with y growing downwards. A direction is the offset of a neighbouring cell."""

    x: int
    y: int

    def __add__(self, other: Offset) -> Offset:
        return Offset(self.x + other.x, self.y + other.y)

    def __str__(self) -> str:
        return f"{self.x}:{self.y}"


DIRECTIONS = [Offset(x, y) for y in (-1, 0, 1) for x in (-1, 0, 1) if x or y]


def towards(offset: Offset) -> Offset:
    return Offset((offset.x > 0) - (offset.x < 0), (offset.y > 0) - (offset.y < 0))


def distance(offset: Offset) -> int:
    return max(abs(offset.x), abs(offset.y))


def pair(text: str) -> Offset:
    """Reads an offset back from memory."""
    return Offset(*map(int, text.split(":")))


@record(frozen=True)
class Welcome:
    name: str
    apocalypse: int
    round: int
    maxslaves: int | None


@record(frozen=True)
class Goodbye:
    energy: int


@record(frozen=True)
class React:
    match: Welcome
    generation: int  # 0 for the master
    name: str
    time: int
    energy: int
    slaves: int
    view: str
    master: Offset | None  # of a mini-bot
    collision: Offset | None  # the direction of the last move, if that failed
    memory: dict[str, str]

    def at(self, offset: Offset) -> Kind:
        side = math.isqrt(len(self.view))
        if distance(offset) > side // 2:
            return "hidden"
        return _KINDS[self.view[len(self.view) // 2 + offset.y * side + offset.x]]

    def find(self, *kinds: Kind) -> list[Offset]:
        """All that the bot sees of the given kinds, nearest first, leaving out the bot itself."""
        side = math.isqrt(len(self.view))
        found = [Offset(spot % side - side // 2, spot // side - side // 2)
                 for spot, symbol in enumerate(self.view) if _KINDS[symbol] in kinds]
        return sorted(filter(distance, found), key=distance)

    def exits(self) -> list[Offset]:
        """The directions in which a step is safe: onto food or an empty cell, with no Snorg next to it."""
        return [step for step in DIRECTIONS if self.at(step) in ("empty", "zugar", "fluppet")
                and all(self.at(step + beside) != "snorg" for beside in DIRECTIONS)]

    def steer(self, goal: Offset) -> Offset | None:
        """The safe direction that points most nearly at an offset."""
        return wire.best(self.exits(), lambda step: (step.x * goal.x + step.y * goal.y) / math.hypot(step.x, step.y))


@record(frozen=True)
class Move:
    direction: Offset


@record(frozen=True)
class Spawn:
    direction: Offset
    energy: int = 100
    name: str | None = None
    memory: dict[str, object] = {}


@record(frozen=True)
class Set:
    memory: dict[str, object]  # stored as text; "" deletes


@record(frozen=True)
class Explode:
    size: int


@record(frozen=True)
class Say:
    text: str


@record(frozen=True)
class Status:
    text: str


@record(frozen=True)
class Log:
    text: str


@record(frozen=True)
class MarkCell:
    position: Offset
    color: str = "#8888ff"


@record(frozen=True)
class DrawLine:
    from_: Offset
    to: Offset
    color: str = "#cccccc"


Command = Move | Spawn | Set | Explode | Say | Status | Log | MarkCell | DrawLine


def mark(bot: React, offset: Offset, color: str = "yellow", text: str = "") -> None:
    """Marks a cell in the display and in replays. Unlike MarkCell it takes a text, and is no part of the answer."""
    master = bot.master or Offset(0, 0)
    wire.mark(f"{offset.x - master.x} {offset.y - master.y}", color, text)


def play(decide: Callable[[React], Iterable[Command] | None],
         welcome: Callable[[Welcome], None] = lambda _: None,
         goodbye: Callable[[Goodbye], None] = lambda _: None) -> None:
    """Plays until the input ends."""
    match = Welcome("", 0, 0, None)
    for line in wire.lines():
        opcode, _, body = line.removesuffix(")").partition("(")
        fields = dict(item.partition("=")[::2] for item in body.split(","))
        commands = decide(_read_react(fields, match)) if opcode == "React" else None
        if opcode == "Welcome":
            limit = int(fields["maxslaves"]) if "maxslaves" in fields else None
            match = Welcome(fields["name"], int(fields["apocalypse"]), int(fields["round"]), limit)
            welcome(match)
        elif opcode == "Goodbye":
            goodbye(Goodbye(int(fields["energy"])))
        wire.send("|".join(map(_write, commands or ())))


def _read_react(fields: dict[str, str], match: Welcome) -> React:
    generation, time, energy, slaves = (int(fields.pop(key)) for key in ("generation", "time", "energy", "slaves"))
    master, collision = (pair(fields.pop(key)) if key in fields else None for key in ("master", "collision"))
    return React(match, generation, fields.pop("name"), time, energy, slaves, fields.pop("view"), master, collision, fields)


def _write(command: Command) -> str:
    values = {key.rstrip("_"): value for key, value in vars(command).items() if value is not None}
    memory = values.pop("memory", {})
    if reserved := _RESERVED.intersection(memory):
        raise ValueError(f"'{min(reserved)}' is a reserved key")
    pairs = ("=".join(str(part).translate(_HARMLESS) for part in item) for item in (values | memory).items())
    return f"{type(command).__name__}({','.join(pairs)})"
