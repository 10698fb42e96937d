const { play, move, attack, look, place, wait, around, opposite, mark } = require('./eight_d');

play((turn) => {
    const [enemy] = around(turn, 'enemy');
    console.log(turn.team, turn.id, turn.health, enemy.health, +turn.refused, turn.seen?.label ?? '-');
    if (turn.number === 5) mark(enemy.direction, 'red', 'a\nb');
    const commands = [move('I+'), look(opposite('P-')), place('I+', turn.cells['J-'].label), attack(enemy.direction), wait()];
    return commands[turn.number - 1];
});
