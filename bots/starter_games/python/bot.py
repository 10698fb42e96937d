#!/usr/bin/env python3
"""A bot for light cycles. It mostly takes the direction with the longest free run."""

import os
import random
import sys

STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}


def free_run(rows: list[str], x: int, y: int, direction: str) -> int:
    dx, dy = STEPS[direction]
    run = 0
    while 0 <= (x := x + dx) < len(rows[0]) and 0 <= (y := y + dy) < len(rows) and rows[y][x] == ".":
        run += 1
    return run


random.seed(os.environ.get("ARENA_SEED"))
while header := sys.stdin.readline():
    width, height, x, y = map(int, header.split())
    rows = [input() for _ in range(height)]
    print(max(STEPS, key=lambda direction: free_run(rows, x, y, direction) * random.uniform(1, 2)), flush=True)
