"""An 8D bot. eight_d.py describes a turn, the commands and the helpers."""

from eight_d import Attack, Command, Look, Move, Place, Turn, Wait, enter, mark, opposite, play
from wire import best, param, pick


def decide(turn: Turn) -> Command:
    """Called once a turn. Each bot of the team is a process of its own."""
    return enter(pick(turn.around("air", "filled")))


play(decide)
