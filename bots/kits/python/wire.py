"""Lines to and from the arena, and chance. Importing this seeds `random`, and sends `print` to standard error."""

from __future__ import annotations

import os
import random
import sys

__all__ = ["best", "lines", "mark", "param", "pick", "record", "send"]

# Importing `typing` and `dataclasses` takes twice as long as starting Python, so only a type checker sees them.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from dataclasses import dataclass as record
    from typing import TypeVar

    T = TypeVar("T")
else:
    def record(*, frozen: bool) -> Callable[[type], type]:
        """Builds, compares and prints a class by its fields, as a dataclass would. A default dict is copied."""
        def refuse(self: object, name: str, value: object) -> None:
            raise AttributeError(f"cannot assign to field '{name}'")

        def complete(cls: type) -> type:
            names = cls.__match_args__ = tuple(cls.__annotations__)
            listed = "".join(f", {name}={name}" if hasattr(cls, name) else f", {name}" for name in names)
            stored = ", ".join(f"'{name}': " + (f"dict({name})" if getattr(cls, name, None) == {} else name)
                               for name in names)
            cls.__init__ = eval(f"lambda self{listed}: self.__dict__.update({{{stored}}})", dict(vars(cls)))
            cls.__eq__ = lambda self, other: type(other) is type(self) and vars(other) == vars(self)
            cls.__hash__ = (lambda self: hash(tuple(vars(self).values()))) if frozen else None
            cls.__repr__ = lambda self: f"{cls.__name__}({', '.join(f'{k}={v!r}' for k, v in vars(self).items())})"
            if frozen:
                cls.__setattr__ = refuse
            return cls
        return complete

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
