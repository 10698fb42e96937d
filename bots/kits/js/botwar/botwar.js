// The Botwar protocol. Give `play` a function from a React to any number of commands.
'use strict';

const { lines, send, writeMark, best } = require('./wire');

/**
 * @typedef {{x: number, y: number}} Offset From the bot, with y growing downwards. A direction is that of a neighbour.
 * @typedef {typeof KINDS[keyof typeof KINDS]} Kind
 * @typedef {Record<string, string | number | Offset>} Memory Stored as text; '' deletes.
 * @typedef {{opcode: string, values: Memory}} Command
 * @typedef {{name: string, apocalypse: number, round: number, maxslaves?: number}} Welcome
 * @typedef {{energy: number}} Goodbye
 */

/**
 * @typedef {object} React
 * @property {Welcome} match
 * @property {number} generation 0 for the master.
 * @property {string} name
 * @property {number} time
 * @property {number} energy
 * @property {number} slaves
 * @property {string} view
 * @property {Offset} [master] Of a mini-bot.
 * @property {Offset} [collision] The direction of the last move, if that failed.
 * @property {Record<string, string>} memory
 */

const KINDS = /** @type {const} */ ({
    _: 'empty', W: 'wall', '?': 'hidden', P: 'zugar', p: 'toxifera', B: 'fluppet', b: 'snorg',
    M: 'master', S: 'mini', m: 'enemy_master', s: 'enemy_mini',
});
const RESERVED = ['generation', 'name', 'time', 'energy', 'view', 'slaves', 'master', 'direction'];
const DIRECTIONS = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => ({ x, y }))).filter(({ x, y }) => x || y);

/** @type {(direction: Offset) => Command} */
const move = (direction) => ({ opcode: 'Move', values: { direction } });
/** @type {(direction: Offset, options?: {energy?: number, name?: string, memory?: Memory}) => Command} */
const spawn = (direction, { energy = 100, name, memory = {} } = {}) =>
    ({ opcode: 'Spawn', values: { direction, energy: Math.trunc(energy), ...(name && { name }), ...storable(memory) } });
/** @type {(memory: Memory) => Command} */
const remember = (memory) => ({ opcode: 'Set', values: storable(memory) });
/** @type {(size: number) => Command} */
const explode = (size) => ({ opcode: 'Explode', values: { size: Math.trunc(size) } });
/** @type {(text: string) => Command} */
const say = (text) => ({ opcode: 'Say', values: { text } });
/** @type {(text: string) => Command} */
const status = (text) => ({ opcode: 'Status', values: { text } });
/** @type {(text: string) => Command} */
const log = (text) => ({ opcode: 'Log', values: { text } });
/** @type {(position: Offset, color?: string) => Command} */
const markCell = (position, color = '#8888ff') => ({ opcode: 'MarkCell', values: { position, color } });
/** @type {(from: Offset, to: Offset, color?: string) => Command} */
const drawLine = (from, to, color = '#cccccc') => ({ opcode: 'DrawLine', values: { from, to, color } });

/** @type {(offset: Offset) => Offset} */
const towards = ({ x, y }) => ({ x: Math.sign(x), y: Math.sign(y) });
/** @type {(offset: Offset) => number} */
const distance = ({ x, y }) => Math.max(Math.abs(x), Math.abs(y));
/** Reads an offset back from memory. @type {(text: string) => Offset} */
const pair = (text) => ({ x: Number(text.split(':')[0]), y: Number(text.split(':')[1]) });

/** @type {(bot: React, offset: Offset) => Kind} */
const at = ({ view }, offset) => {
    const side = Math.sqrt(view.length);
    if (distance(offset) > side >> 1) return 'hidden';
    return KINDS[/** @type {keyof typeof KINDS} */ (view[(view.length >> 1) + offset.y * side + offset.x])];
};

/**
 * All that the bot sees of the given kinds, nearest first, leaving out the bot itself.
 * @type {(bot: React, ...kinds: Kind[]) => Offset[]}
 */
const find = (bot, ...kinds) => {
    const reach = Math.sqrt(bot.view.length) >> 1;
    const found = [];
    for (let y = -reach; y <= reach; ++y)
        for (let x = -reach; x <= reach; ++x) if ((x || y) && kinds.includes(at(bot, { x, y }))) found.push({ x, y });
    return found.sort((a, b) => distance(a) - distance(b));
};

/**
 * The directions in which a step is safe: onto food or an empty cell, with no Snorg next to it.
 * @type {(bot: React) => Offset[]}
 */
const exits = (bot) => DIRECTIONS.filter((step) => ['empty', 'zugar', 'fluppet'].includes(at(bot, step)) &&
    DIRECTIONS.every(({ x, y }) => at(bot, { x: step.x + x, y: step.y + y }) !== 'snorg'));

/** The safe direction that points most nearly at an offset. @type {(bot: React, goal: Offset) => Offset | undefined} */
const steer = (bot, goal) => best(exits(bot), ({ x, y }) => (x * goal.x + y * goal.y) / Math.hypot(x, y));

/**
 * Marks a cell in the display and in replays. Unlike `markCell` it takes a text, and is no part of the answer.
 * @type {(bot: React, offset: Offset, color?: string, text?: string) => void}
 */
const mark = ({ master = { x: 0, y: 0 } }, { x, y }, color = 'yellow', text = '') =>
    writeMark(`${x - master.x} ${y - master.y}`, color, text);

/**
 * Plays until the input ends.
 * @param {(bot: React) => Command[] | undefined} decide
 * @param {{welcome?: (message: Welcome) => void, goodbye?: (message: Goodbye) => void}} on
 */
async function play(decide, on = {}) {
    /** @type {Welcome} */
    let match = { name: '', apocalypse: 0, round: 0 };
    for await (const line of lines()) {
        const open = line.indexOf('(');
        const opcode = line.slice(0, open);
        const fields = Object.fromEntries(line.slice(open + 1, -1).split(',').map((item) => item.split('=')));
        if (opcode === 'Welcome') {
            const { name, apocalypse, round, maxslaves } = fields;
            match = { name, apocalypse: +apocalypse, round: +round, maxslaves: maxslaves ? +maxslaves : undefined };
            on.welcome?.(match);
        } else if (opcode === 'Goodbye') on.goodbye?.({ energy: +fields.energy });
        send(opcode === 'React' ? (decide(readReact(fields, match)) ?? []).map(write).join('|') : '');
    }
}

/** @type {(fields: Record<string, string>, match: Welcome) => React} */
const readReact = ({ generation, name, time, energy, slaves, view, master, collision, ...memory }, match) => ({
    match, name, view, memory, generation: +generation, time: +time, energy: +energy, slaves: +slaves,
    master: master ? pair(master) : undefined, collision: collision ? pair(collision) : undefined,
});

/** @type {(memory: Memory) => Memory} */
const storable = (memory) => {
    const reserved = RESERVED.find((key) => key in memory);
    if (reserved) throw new Error(`'${reserved}' is a reserved key`);
    return memory;
};

/**
 * The protocol has no escapes, so its punctuation gives way to the nearest thing that is harmless.
 * @type {(value: string | number | Offset) => string}
 */
const asText = (value) => typeof value === 'object' ? `${value.x}:${value.y}`
    : String(value).replace(/[(),=|\r\n]/g, (sign) => '[];:/  '['(),=|\r\n'.indexOf(sign)]);

/** @type {(command: Command) => string} */
const write = ({ opcode, values }) => `${opcode}(${Object.entries(values).map((item) => item.map(asText).join('='))})`;

module.exports = {
    play, move, spawn, remember, explode, say, status, log, markCell, drawLine, mark,
    at, find, exits, steer, DIRECTIONS, towards, distance, pair,
};
