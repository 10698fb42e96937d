// The Halite III protocol. Give `play` a name, and a function from a Turn to any number of commands.
'use strict';

const { lines, send, writeMark } = require('./wire');

/**
 * @typedef {'n' | 's' | 'e' | 'w' | 'o'} Direction 'o' stays.
 * @typedef {{x: number, y: number}} Position y grows southwards, and the edges wrap.
 * @typedef {{id: number, position: Position, cargo: number}} Ship
 * @typedef {{id: number, bank: number, shipyard: Position, ships: Ship[], dropoffs: Position[]}} Player
 * @typedef {['m', number, Direction] | ['c', number] | ['g']} Command
 */

/**
 * @typedef {object} Turn
 * @property {number} number From 1.
 * @property {number} last The turn limit.
 * @property {number} width
 * @property {number} height
 * @property {number[][]} halite By y, then x.
 * @property {Player[]} players By id. Their ships are oldest first.
 * @property {Player} me
 * @property {Set<string>} taken See `isTaken`.
 */

/** @type {Direction[]} */
const DIRECTIONS = ['n', 's', 'e', 'w'];

/** @type {(ship: number, direction: Direction) => Command} */
const move = (ship, direction) => ['m', ship, direction];
/** @type {(ship: number) => Command} */
const construct = (ship) => ['c', ship];
/** @type {() => Command} */
const spawn = () => ['g'];

/** @type {(value: number, size: number) => number} */
const wrap = (value, size) => ((value % size) + size) % size;
/** @type {(position: Position) => string} */
const key = ({ x, y }) => `${x} ${y}`;

/** The halite on a cell. @type {(turn: Turn, position: Position) => number} */
const at = (turn, { x, y }) => turn.halite[wrap(y, turn.height)][wrap(x, turn.width)];
/** Whether any player's ship is there, or will be after `steer`. @type {(turn: Turn, cell: Position) => boolean} */
const isTaken = (turn, cell) => turn.taken.has(key(cell));

/** @type {(turn: Turn, start: Position, direction: Direction) => Position} */
const step = (turn, { x, y }, direction) => ({
    x: wrap(x + Number(direction === 'e') - Number(direction === 'w'), turn.width),
    y: wrap(y + Number(direction === 's') - Number(direction === 'n'), turn.height),
});
/** @type {(turn: Turn, position: Position) => Position[]} */
const neighbours = (turn, position) => DIRECTIONS.map((direction) => step(turn, position, direction));

/** @type {(turn: Turn, a: Position, b: Position) => number} */
const distance = ({ width, height }, a, b) => {
    const [across, down] = [wrap(a.x - b.x, width), wrap(a.y - b.y, height)];
    return Math.min(across, width - across) + Math.min(down, height - down);
};

/**
 * A step nearer to the goal that the ship can pay for, onto a cell that is not taken, and takes it. Or stays.
 * @type {(turn: Turn, ship: Ship, goal: Position) => Command}
 */
const steer = (turn, { id, position: here, cargo }, goal) => {
    for (const direction of cargo >= Math.floor(at(turn, here) / 10) ? DIRECTIONS : []) {
        const there = step(turn, here, direction);
        if (isTaken(turn, there) || distance(turn, there, goal) >= distance(turn, here, goal)) continue;
        turn.taken.add(key(there)).delete(key(here));
        return move(id, direction);
    }
    return move(id, 'o');
};

/**
 * Marks a cell in the display and in replays, for this turn.
 * @type {(position: Position, color?: string, text?: string) => void}
 */
const mark = (position, color = 'yellow', text = '') => writeMark(key(position), color, text);

/**
 * Plays until the input ends.
 * @param {string} name
 * @param {(turn: Turn) => Command[] | undefined} decide
 */
async function play(name, decide) {
    const input = lines();
    /** @type {() => Promise<string>} */
    const line = async () => (await input.next()).value ?? process.exit();
    const row = async () => (await line()).trim().split(' ').map(Number);
    const rows = async (/** @type {number} */ count) => {
        const all = [];
        while (all.length < count) all.push(await row());
        return all;
    };

    const last = JSON.parse(await line()).MAX_TURNS;
    const [count, myId] = await row();
    const shipyards = (await rows(count)).map(([, x, y]) => ({ x, y }));
    const [width, height] = await row();
    const halite = await rows(height);
    send(name);
    for (;;) {
        const [number] = await row();
        const players = [];
        for (const shipyard of shipyards) {
            const [id, shipCount, dropoffCount, bank] = await row();
            const ships = (await rows(shipCount)).map(([ship, x, y, cargo]) => ({ id: ship, position: { x, y }, cargo }));
            const dropoffs = (await rows(dropoffCount)).map(([, x, y]) => ({ x, y }));
            players.push({ id, bank, shipyard, ships: ships.sort((a, b) => a.id - b.id), dropoffs });
        }
        for (const [x, y, amount] of await rows((await row())[0])) halite[y][x] = amount;
        const taken = new Set(players.flatMap(({ ships }) => ships.map((ship) => key(ship.position))));
        const commands = decide({ number, last, width, height, halite, players, me: players[myId], taken }) ?? [];
        send(commands.flat().join(' '));
    }
}

module.exports = { play, move, construct, spawn, at, isTaken, step, neighbours, distance, steer, mark, DIRECTIONS };
