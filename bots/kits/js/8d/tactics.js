// Positions, the safe zone, routes, and labels that speak to a team.
'use strict';

const { DIRECTIONS, around, axis, enter, opposite, place, side, sign, wait } = require('./eight_d');

/**
 * @typedef {import('./eight_d').Cell} Cell
 * @typedef {import('./eight_d').Command} Command
 * @typedef {import('./eight_d').Direction} Direction
 * @typedef {import('./eight_d').Position} Position
 * @typedef {import('./eight_d').Turn} Turn
 */

const MIDDLE = Math.floor(side() / 2);
const CLOSINGS = process.env.ARENA_SETTING_RULES === 'contest' ? 8 * MIDDLE : 0;
const INTERVAL = Math.max(1, Math.floor(Number(process.env.ARENA_TURN_LIMIT ?? 1000) / (16 * MIDDLE)));

/** @type {() => Position} */
const centre = () => Array(8).fill(MIDDLE);

/** One step on, which may be outside the world. @type {(position: Position, direction: Direction) => Position} */
const neighbour = (position, direction) =>
    position.map((at, index) => (index === axis(direction) ? at + sign(direction) : at));

/** In steps, without the digging. @type {(start: Position, end: Position) => number} */
const distance = (start, end) => start.reduce((sum, at, index) => sum + Math.abs(at - end[index]), 0);

/**
 * The nearest cell that is safe at the end of the turn of that number. Under the original rules, all are.
 * @type {(position: Position, number: number) => Position}
 */
const shelter = (position, number) => {
    const closings = Math.min(Math.floor(Math.max(number, 0) / INTERVAL), CLOSINGS);
    return position.map((at, index) => {
        const reach = MIDDLE - Math.floor((closings + 7 - index) / 8);
        return Math.min(Math.max(at, MIDDLE - reach), MIDDLE + reach, side() - 1);
    });
};

/** @type {(position: Position, number: number) => boolean} */
const safe = (position, number) => distance(position, shelter(position, number)) === 0;

/**
 * This turn's step or dig towards the goal, or the cell of the world that is nearest to it.
 *
 * It goes round bots, and waits at the goal, or beside it while a bot is there. If the bot does not know its position
 * yet, it makes for the edges that will tell.
 * @type {(turn: Turn, goal: Position) => Command}
 */
const route = (turn, goal) => {
    const gaps = shelter(goal, 0).map((to, index) => {
        const [least, most] = turn.bounds[index];
        return least === most ? to - least : side() * (least + most >= side() - 1 ? 1 : -1);
    });
    const { verb, direction: last = '' } = turn.previous;
    const back = verb === 'MOVE' && !turn.refused ? opposite(last) : undefined;
    /** @type {(direction: Direction) => number} */
    const gain = (direction) => gaps[axis(direction)] * sign(direction);

    const ways = around(turn, 'air', 'filled');
    const closer = ways.filter((cell) => gain(cell.direction) > 0);
    if (closer.length === 0) {
        // Two bots that meet head on must not both step aside, so the blocked direction decides whose turn it is.
        const [blocked] = [...DIRECTIONS].sort((a, b) => gain(b) - gain(a));
        const steps = gaps.reduce((sum, gap) => sum + Math.abs(gap), 0);
        if (steps <= 1 || sign(blocked) > 0 === (turn.number % 2 === 0)) return wait();
    }
    const [chosen] = (closer.length > 0 ? closer : ways).sort(
        (a, b) =>
            Number(a.direction === back) - Number(b.direction === back) ||
            Number(b.kind === 'air') - Number(a.kind === 'air') ||
            gain(b.direction) - gain(a.direction),
    );
    return enter(chosen);
};

/**
 * Fills a cell with a note to the team. Enemies can read it, and can forge one.
 * @type {(turn: Turn, direction: Direction, text: string) => Command}
 */
const post = (turn, direction, text) => place(direction, `#${turn.team} ${turn.id} ${turn.number} ${text}`);

/**
 * The team's note on a cell, if it has one, with the id of the bot that posted it and the number of that turn.
 * @type {(turn: Turn, cell?: Cell) => {id: number, number: number, text: string} | undefined}
 */
const posted = (turn, cell) => {
    const [, team, id, number, text] = cell?.label.match(/^#(\d+) (\d{1,9}) (\d{1,9}) (.*)$/s) ?? [];
    return team === String(turn.team) ? { id: Number(id), number: Number(number), text } : undefined;
};

module.exports = { centre, neighbour, distance, shelter, safe, route, post, posted };
