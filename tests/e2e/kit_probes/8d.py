from eight_d import Attack, Look, Move, Place, Wait, mark, opposite, play


def decide(turn):
    [enemy] = turn.around("enemy")
    print(turn.team, turn.id, turn.health, enemy.health, int(turn.refused), turn.seen.label if turn.seen else "-")
    if turn.number == 5:
        mark(enemy.direction, "red", "a\nb")
    commands = [Move("I+"), Look(opposite("P-")), Place("I+", turn.cells["J-"].label), Attack(enemy.direction), Wait()]
    return commands[turn.number - 1]


play(decide)
