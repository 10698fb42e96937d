"""Finds whose action made the rules raise, by playing the match again with actions left out."""

import time
from itertools import combinations
from typing import Callable

MAX_SECONDS = 120  # The arena waits five minutes for the referee.


def culprits(players: list[int], raises_without: Callable[[tuple[int, ...]], bool]) -> tuple[int, ...]:
    """The fewest players without whose actions the step passes. None, unless there is just one such group."""
    deadline = time.monotonic() + MAX_SECONDS
    if not raises_without(()):
        return ()
    for count in range(1, len(players) + 1):
        groups = []
        for group in combinations(players, count):
            if time.monotonic() > deadline:
                return ()
            if not raises_without(group):
                groups.append(group)
        if groups:
            return groups[0] if len(groups) == 1 else ()
    return ()
