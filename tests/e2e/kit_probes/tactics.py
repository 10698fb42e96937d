import time

from eight_d import DIRECTIONS, Move, play
from tactics import centre, distance, neighbour, post, posted, route, safe, shelter
from wire import param

naps = param("naps", 0)


def decide(turn):
    global naps
    here = turn.position
    if here:
        print("at", turn.number, *here, int(safe(here, turn.number - 1)), distance(here, shelter(here, turn.number + 9)))
    for cell in turn.around("filled"):
        if note := posted(turn, cell):
            print("note", note.id, note.number, note.text)
    air = turn.around("air")
    if turn.number % 7 == 0:
        return Move("K+")
    if turn.number % 11 == 0 and air:
        return post(turn, air[0].direction, "go on")
    command = route(turn, neighbour(centre(), DIRECTIONS[(turn.id + turn.number // 15) % 4]))
    if naps and turn.id == 0 and turn.number > 1 and isinstance(command, Move):
        naps -= 1
        time.sleep(0.6)
    return command


play(decide)
