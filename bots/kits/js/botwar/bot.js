// A Botwar bot. botwar.js describes the messages, the commands and the helpers.
'use strict';

const { play, move, spawn, remember, explode, say, status, log, at, find, exits, steer, mark } = require('./botwar');
const { pick, best, param } = require('./wire');

/**
 * Called for the master and for each mini-bot. Returns any number of commands.
 * @param {import('./botwar').React} bot
 * @returns {import('./botwar').Command[]}
 */
function decide(bot) {
    const [food] = find(bot, 'zugar', 'fluppet');
    const step = food ? steer(bot, food) : pick(exits(bot));
    return [move(step ?? { x: 0, y: 0 }), status(food ? 'hungry' : 'lost')];
}

play(decide);
