"""An 8D bot. eight_d.py describes a turn and the commands, and tactics.py the helpers."""

from eight_d import Attack, Command, Look, Move, Place, Turn, Wait, enter, mark, opposite, play, side
from tactics import centre, distance, neighbour, post, posted, route, safe, shelter
from wire import best, param, pick


def decide(turn: Turn) -> Command:
    """Called once a turn. Each bot of the team is a process of its own."""
    return enter(pick(turn.around("air", "filled")))


play(decide)
