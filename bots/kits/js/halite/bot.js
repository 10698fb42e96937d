// A Halite III bot. halite.js describes a turn, the commands and the helpers.
'use strict';

const { play, move, construct, spawn, at, isTaken, neighbours, distance, steer, mark } = require('./halite');
const { pick, best, param } = require('./wire');

/**
 * Called once a turn. Returns at most one command for each ship, and at most one spawn.
 * @param {import('./halite').Turn} turn
 * @returns {import('./halite').Command[]}
 */
function decide(turn) {
    const commands = [];
    for (const ship of turn.me.ships) {
        if (ship.cargo >= 800) {
            commands.push(steer(turn, ship, turn.me.shipyard));
        } else if (at(turn, ship.position) < 50) {
            const free = neighbours(turn, ship.position).filter((cell) => !isTaken(turn, cell));
            commands.push(steer(turn, ship, best(free, (cell) => at(turn, cell)) ?? ship.position));
        }
    }
    if (turn.me.ships.length < 4 && turn.me.bank >= 1000 && !isTaken(turn, turn.me.shipyard)) commands.push(spawn());
    return commands;
}

play('starter', decide);
