const { DIRECTIONS, around, move, play } = require('./eight_d');
const { centre, distance, neighbour, post, posted, route, safe, shelter } = require('./tactics');
const { param } = require('./wire');

let naps = param('naps', 0);

play((turn) => {
    const { position: here, number } = turn;
    if (here) console.log('at', number, ...here, +safe(here, number - 1), distance(here, shelter(here, number + 9)));
    for (const cell of around(turn, 'filled')) {
        const note = posted(turn, cell);
        if (note) console.log('note', note.id, note.number, note.text);
    }
    const [air] = around(turn, 'air');
    if (number % 7 === 0) return move('K+');
    if (number % 11 === 0 && air) return post(turn, air.direction, 'go on');
    const command = route(turn, neighbour(centre(), DIRECTIONS[(turn.id + Math.floor(number / 15)) % 4]));
    if (turn.id === 0 && number > 1 && command.verb === 'MOVE' && naps-- > 0)
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
    return command;
});
