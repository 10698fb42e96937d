const { play, move, attack, look, place, wait, around, opposite } = require('./eight_d');

play((turn) => {
    const [enemy] = around(turn, 'enemy');
    console.log(turn.team, turn.id, turn.health, enemy.health, +turn.refused, turn.seen?.label ?? '-');
    const commands = [move('I+'), look(opposite('P-')), place('I+', turn.cells['J-'].label), attack(enemy.direction), wait()];
    return commands[turn.number - 1];
});
