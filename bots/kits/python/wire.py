"""Lines to and from the arena, and chance. Importing this seeds `random`, and sends `print` to standard error."""

import os
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

# Answers keep the real standard output to themselves, so that stray printing is never taken for one.
_answers = os.fdopen(os.dup(1), "wb")
os.dup2(2, 1)
sys.stdout = sys.stderr
random.seed(os.environ.get("ARENA_SEED"))


def lines() -> Iterator[str]:
    """Until the input ends. Bytes that are not UTF-8 come out of `send` as they came in."""
    for line in sys.stdin.buffer:
        yield line.removesuffix(b"\n").decode("utf-8", "surrogateescape")


def mark(cell: str, color: str, text: str) -> None:
    """Writes a [MARK] line. The game's module has a `mark` that takes the cell in its own terms."""
    print("[MARK]", cell, color, " ".join(str(text).splitlines()), file=sys.stderr)


def send(line: str) -> None:
    _answers.write(line.encode("utf-8", "surrogateescape") + b"\n")
    _answers.flush()


def param(name: str, default: float) -> float:
    """The value that `arena tune` gives to this parameter, or else the default. It is an int if both are whole."""
    text = os.environ.get(f"ARENA_PARAM_{name}")
    if text is None:
        return default
    value = float(text)
    return int(value) if value.is_integer() and isinstance(default, int) else value


def pick(choices: Iterable[T]) -> T | None:
    """One of the choices at random; None if there are none."""
    listed = list(choices)
    return random.choice(listed) if listed else None


def best(choices: Iterable[T], score: Callable[[T], float]) -> T | None:
    """The choice that `score` rates highest, with ties settled at random; None if there are none."""
    rated = [(score(choice), choice) for choice in choices]
    top = max((value for value, _ in rated), default=0)
    return pick(choice for value, choice in rated if value == top)
