from halite import Construct, Spawn, mark, play


def decide(turn):
    old, young = turn.me.ships
    goal = turn.players[0].shipyard
    print(turn.number, turn.last, turn.me.bank, turn.me.dropoffs[0].x, turn.at(old.position), turn.distance(old.position, goal))
    mark(goal)
    return [turn.steer(old, goal), Construct(young.id), Spawn()]


play("probe", decide)
