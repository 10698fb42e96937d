const { play, construct, spawn, at, distance, steer, mark } = require('./halite');

play('probe', (turn) => {
    const [old, young] = turn.me.ships;
    const goal = turn.players[0].shipyard;
    console.log(turn.number, turn.last, turn.me.bank, turn.me.dropoffs[0].x, at(turn, old.position), distance(turn, old.position, goal));
    mark(goal);
    return [steer(turn, old, goal), construct(young.id), spawn()];
});
