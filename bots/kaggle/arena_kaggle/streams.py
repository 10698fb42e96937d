"""Keeps what the package and the agents print out of the conversation with the arena."""

import os
import sys
from contextlib import contextmanager
from typing import BinaryIO, Iterator


@contextmanager
def silenced() -> Iterator[None]:
    """The package prints of every environment that it cannot load, which belongs in no agent's log."""
    kept = {number: os.dup(number) for number in (1, 2)}
    with open(os.devnull, "wb") as nowhere:
        for number in kept:
            os.dup2(nowhere.fileno(), number)
    try:
        yield
    finally:
        sys.stdout.flush()
        sys.stderr.flush()
        for number, stream in kept.items():
            os.dup2(stream, number)
            os.close(stream)


class Conversation:
    """Takes over standard input and output. From then on the first is empty, and the second is the log."""

    def __init__(self) -> None:
        self.lines: BinaryIO = open(os.dup(0), "rb", buffering=1 << 16)
        self._output = os.dup(1)
        nothing, other_end = os.pipe()
        os.dup2(nothing, 0)
        os.dup2(2, 1)
        os.close(nothing)
        os.close(other_end)

    def say(self, line: str) -> None:
        rest = (line + "\n").encode()
        while rest:
            rest = rest[os.write(self._output, rest) :]
