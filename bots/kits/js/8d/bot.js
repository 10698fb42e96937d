// An 8D bot. eight_d.js describes a turn, the commands and the helpers.
'use strict';

const { play, move, attack, look, place, wait, enter, around, opposite, mark } = require('./eight_d');
const { pick, best, param } = require('./wire');

/**
 * Called once a turn. Each bot of the team is a process of its own.
 * @param {import('./eight_d').Turn} turn
 * @returns {import('./eight_d').Command}
 */
function decide(turn) {
    return enter(pick(around(turn, 'air', 'filled')));
}

play(decide);
