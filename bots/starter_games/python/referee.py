#!/usr/bin/env python3
"""The rules of light cycles. Every cycle moves a cell a turn and leaves a trail. The last one moving wins.

Each turn a bot is sent "WIDTH HEIGHT X Y", where X and Y are its own place, and then the rows of the board.
It answers UP, DOWN, LEFT or RIGHT.

The referee and the arena take turns to write a line of JSON. Print anything else to standard error.
"""

import json
import random
import sys
from dataclasses import dataclass
from typing import Any

Cell = tuple[int, int]
Message = dict[str, Any]

STEPS = {"UP": (0, -1), "DOWN": (0, 1), "LEFT": (-1, 0), "RIGHT": (1, 0)}
HEADS, TRAILS = "ABCD", "abcd"


@dataclass
class Cycle:
    player: int
    trail: list[Cell]  # Its head is the last cell.
    heading: str
    alive: bool = True
    score: int = 0


class Game:
    def __init__(self, start: Message) -> None:
        self.settings = start["settings"]
        self.width, self.height = self.settings["width"], self.settings["height"]
        left, top = self.width // 4, self.height // 4
        right, bottom = self.width - 1 - left, self.height - 1 - top
        places = [((left, top), "RIGHT"), ((right, bottom), "LEFT"), ((right, top), "DOWN"), ((left, bottom), "UP")]
        self.cycles = [Cycle(player, [places[player][0]], places[player][1]) for player in range(start["players"])]
        # All chance comes from the seed, so that a match can be played again.
        dice = random.Random(start["seed"])
        walls = {(dice.randrange(self.width), dice.randrange(self.height)) for _ in range(self.settings["walls"])}
        self.walls = walls - {cell for cell, _ in places}

    def rows(self) -> list[str]:
        """The board as text, for the bots and for the display."""
        grid = [["."] * self.width for _ in range(self.height)]
        for x, y in self.walls:
            grid[y][x] = "#"
        for cycle in self.cycles:
            for x, y in cycle.trail:
                grid[y][x] = (HEADS if cycle.alive and (x, y) == cycle.trail[-1] else TRAILS)[cycle.player]
        return ["".join(row) for row in grid]

    def play_turn(self, answers: list[Message]) -> Message:
        """Moves all cycles at once, and returns what the arena should hear about that."""
        news: Message = {"refuse": [], "events": []}
        targets: dict[int, Cell] = {}
        for cycle in self.cycles:
            if not cycle.alive:
                continue
            # A bot that is late or gone has no lines, and goes straight on.
            for line in answers[cycle.player]["lines"]:
                if line.strip() in STEPS:
                    cycle.heading = line.strip()
                else:
                    news["refuse"].append({"player": cycle.player, "reason": f"'{line[:40]}' is not a direction"})
            (x, y), (dx, dy) = cycle.trail[-1], STEPS[cycle.heading]
            targets[cycle.player] = (x + dx, y + dy)

        rows = self.rows()
        for player, (x, y) in targets.items():
            cycle = self.cycles[player]
            free = 0 <= x < self.width and 0 <= y < self.height and rows[y][x] == "."
            if free and list(targets.values()).count((x, y)) == 1:
                cycle.trail.append((x, y))
                cycle.score += 1
            else:
                cycle.alive = False
                news["events"].append({"player": player, "kind": "crash", "text": f"crashes at {x},{y}"})
        return news

    def tell(self, news: Message, last: bool) -> bool:
        """Writes the next message, which asks for moves or ends the match. Returns whether the match goes on."""
        rows = self.rows()
        legend: Message = {"#": {"colour": "grey", "name": "wall"}}
        for cycle in self.cycles:
            legend[HEADS[cycle.player]] = {"player": cycle.player, "name": "cycle"}
            legend[TRAILS[cycle.player]] = {"player": cycle.player, "name": "trail"}
        scores = [cycle.score for cycle in self.cycles]
        message: dict[str, object] = {**news, "scores": scores, "picture": {"rows": rows, "legend": legend}}
        alive = [cycle for cycle in self.cycles if cycle.alive]
        if len(alive) < 2 or last:
            message["end"] = "last_standing" if len(alive) < 2 else "turn_limit"
            message["again"] = True  # This process can play the next match too, since a Game holds all that changes.
        else:
            message["ask"] = [{"player": cycle.player, "send": self.view(cycle, rows)} for cycle in alive]
        print(json.dumps(message), flush=True)
        return "ask" in message

    def view(self, cycle: Cycle, rows: list[str]) -> str:
        x, y = cycle.trail[-1]
        return "\n".join([f"{self.width} {self.height} {x} {y}", *rows]) + "\n"


while first_line := sys.stdin.readline():
    game = Game(json.loads(first_line))
    going_on = game.tell({}, last=False)
    while going_on:
        turn = json.loads(input())
        going_on = game.tell(game.play_turn(turn["answers"]), turn["last"])
