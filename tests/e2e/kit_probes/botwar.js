const { play, move, spawn, remember, explode, say, status, log, markCell, drawLine, find, exits, steer, mark } = require('./botwar');

function decide(bot) {
    console.log(bot.match.name, bot.generation, bot.time, bot.energy, bot.slaves);
    const [near, far] = find(bot, 'zugar', 'fluppet', 'mini');
    mark(bot, far, '#0f0', 'food');
    return [move(steer(bot, far)), spawn(near, { energy: 150, name: 'x', memory: { job: 'a,b' } }),
        remember({ home: bot.master }), explode(exits(bot).length), say(bot.name), status(bot.memory.mood), log('f(x)=|'),
        markCell(far), drawLine(bot.collision, bot.master)];
}

play(decide, { welcome: (match) => console.log('welcome', match.maxslaves), goodbye: (end) => console.log('goodbye', end.energy) });
