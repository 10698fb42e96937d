// An 8D bot. eight_d.js describes a turn and the commands, and tactics.js has helpers for routes, the zone and labels.
'use strict';

const { play, move, attack, look, place, wait, enter, around, opposite, mark, side } = require('./eight_d');
const { centre, distance, neighbour, post, posted, route, safe, shelter } = require('./tactics');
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
