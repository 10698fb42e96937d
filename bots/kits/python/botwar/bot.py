"""A Botwar bot. botwar.py describes the messages, the commands and the helpers."""

from botwar import Command, Explode, Log, Move, Offset, React, Say, Set, Spawn, Status, mark, play
from wire import best, param, pick


def decide(bot: React) -> list[Command]:
    """Called for the master and for each mini-bot. Returns any number of commands."""
    food = bot.find("zugar", "fluppet")
    step = bot.steer(food[0]) if food else pick(bot.exits())
    return [Move(step or Offset(0, 0)), Status("hungry" if food else "lost")]


play(decide)
