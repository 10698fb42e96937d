// The 8D protocol. Give `play` a function from a Turn to a Command.
'use strict';

const { lines, send, writeMark } = require('./wire');

/**
 * @typedef {string} Direction 'I+' to 'P-'
 * @typedef {number[]} Position The coordinates I to P.
 * @typedef {'air' | 'filled' | 'friend' | 'enemy'} Kind
 * @typedef {{verb: 'MOVE' | 'ATTACK' | 'LOOK' | 'PLACE' | 'WAIT', direction?: Direction, label?: string}} Command
 */

/**
 * @typedef {object} Cell
 * @property {Direction} direction
 * @property {Kind} kind
 * @property {string} label Of a filled cell: anything that any bot chose.
 * @property {number} team Of a bot.
 * @property {number} health Of a bot.
 */

/**
 * @typedef {object} Turn
 * @property {number} team
 * @property {number} id
 * @property {number} number How many requests the bot has had, this one included.
 * @property {Command} previous The bot's last command.
 * @property {boolean} refused That command did not happen.
 * @property {Cell} [seen] The cell two steps away, if that command was a look.
 * @property {number} health
 * @property {Record<Direction, Cell>} cells A direction that leaves the world is missing.
 * @property {Position} [position] With a side above 3, undefined until the edges have given it away.
 * @property {[number, number][]} bounds The least and the most that each coordinate can be.
 */

const DIRECTIONS = [...'IJKLMNOP'].flatMap((name) => [`${name}+`, `${name}-`]);
const SIDE = Number(process.env.ARENA_SETTING_SIDE ?? 3);

/** @type {() => number} */
const side = () => SIDE;

/** @type {(direction: Direction) => Direction} */
const opposite = (direction) => DIRECTIONS[DIRECTIONS.indexOf(direction) ^ 1];
/** 0 for I, to 7 for P. @type {(direction: Direction) => number} */
const axis = (direction) => DIRECTIONS.indexOf(direction) >> 1;
/** @type {(direction: Direction) => number} */
const sign = (direction) => (direction.endsWith('+') ? 1 : -1);

/** @type {(direction: Direction) => Command} */
const move = (direction) => ({ verb: 'MOVE', direction });
/** @type {(direction: Direction) => Command} */
const attack = (direction) => ({ verb: 'ATTACK', direction });
/** @type {(direction: Direction) => Command} */
const look = (direction) => ({ verb: 'LOOK', direction });
/** @type {(direction: Direction, label?: string) => Command} */
const place = (direction, label = '') => ({ verb: 'PLACE', direction, label });
/** @type {() => Command} */
const wait = () => ({ verb: 'WAIT' });

/** Steps into a cell, or digs it out first. Waits if there is no cell. @type {(cell?: Cell) => Command} */
const enter = (cell) => (cell ? (cell.kind === 'filled' ? attack : move)(cell.direction) : wait());

/** The neighbouring cells of the given kinds. @type {(turn: Turn, ...kinds: Kind[]) => Cell[]} */
function around(turn, ...kinds) {
    for (const kind of kinds)
        if (!['air', 'filled', 'friend', 'enemy'].includes(kind))
            throw new Error(`a cell is air, filled, friend or enemy, and never ${kind}`);
    return Object.values(turn.cells).filter((cell) => kinds.includes(cell.kind));
}

/**
 * Marks a cell in the display and in replays, for this turn. `steps` is 'here', a direction, or several: 'I+K-'.
 * @type {(steps: string, color?: string, text?: string) => void}
 */
const mark = (steps, color = 'yellow', text = '') => writeMark(steps, color, text);

/**
 * Plays until the input ends. If `decide` returns nothing, the bot waits.
 * @param {(turn: Turn) => Command | undefined} decide
 */
async function play(decide) {
    const bounds = Array(8).fill([0, SIDE - 1]);
    /** @type {Turn} */
    let turn = { team: 0, id: 0, number: 1, previous: wait(), refused: false, health: 0, cells: {}, bounds };
    let inRequest = false;
    for await (const line of lines()) {
        if (line[2] === '=') {
            const cell = readCell(line.slice(0, 2), line.slice(3), turn.team);
            if (inRequest) turn.cells[cell.direction] = cell;
            else turn.seen = cell;
        } else if (line.startsWith('TEAM:')) turn.team = Number(line.slice(5));
        else if (line.startsWith('ID:')) turn.id = Number(line.slice(3));
        else if (line === 'ERROR') turn.refused = true;
        else if (line === 'ENVIRONS') inRequest = true;
        else if (line.startsWith('HEALTH=')) {
            turn.health = Number(line.slice(7));
            locate(turn);
            const previous = decide(turn) ?? wait();
            send(write(previous));
            turn = { ...turn, number: turn.number + 1, previous, refused: false, seen: undefined, cells: {} };
            inRequest = false;
        }
    }
}

/** Counts the bot's steps. A direction that is missing from a request is an edge. @type {(turn: Turn) => void} */
const locate = (turn) => {
    const { verb, direction = '' } = turn.previous;
    const moved = verb === 'MOVE' && !turn.refused ? direction.trim().toUpperCase() : '';
    turn.bounds = turn.bounds.map(([least, most], index) => {
        const step = axis(moved) === index ? sign(moved) : 0;
        if (!turn.cells[DIRECTIONS[2 * index + 1]]) return [0, 0];
        if (!turn.cells[DIRECTIONS[2 * index]]) return [SIDE - 1, SIDE - 1];
        return [Math.max(least + step, 1), Math.min(most + step, SIDE - 2)];
    });
    const known = turn.bounds.every(([least, most]) => least === most);
    turn.position = known ? turn.bounds.map(([least]) => least) : undefined;
};

/** @type {(direction: Direction, content: string, ownTeam: number) => Cell} */
const readCell = (direction, content, ownTeam) => {
    const cell = { direction, label: '', team: -1, health: 0 };
    if (content === 'A') return { ...cell, kind: 'air' };
    if (content[0] === 'B') return { ...cell, kind: 'filled', label: content.slice(1) };
    const [, , team, , health] = content.split(' ').map(Number);
    return { ...cell, kind: team === ownTeam ? 'friend' : 'enemy', team, health };
};

/** @type {(command: Command) => string} */
const write = ({ verb, direction, label = '' }) => {
    if (label.includes('\n')) throw new Error('a label cannot hold a line break');
    return verb === 'WAIT' ? verb : `${verb}${label} ${direction}`;
};

module.exports = { play, move, attack, look, place, wait, enter, around, mark, DIRECTIONS, opposite, axis, sign, side };
