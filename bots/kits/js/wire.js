// Lines to and from the arena, and chance. Loading this seeds Math.random, and sends console.log to standard error.
'use strict';

// Answers keep the real standard output to themselves, so that stray printing is never taken for one.
const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

// Node's own generator takes no seed. This one is a counter put through the last step of MurmurHash3.
let counter = Number(process.env.ARENA_SEED ?? Date.now()) >>> 0;
Math.random = () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    let bits = Math.imul(counter ^ (counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
};

/**
 * Until the input ends. Only a line feed ends a line, and bytes that are not UTF-8 become U+FFFD.
 * @returns {AsyncGenerator<string>}
 */
async function* lines() {
    let rest = '';
    for await (const chunk of process.stdin.setEncoding('utf8')) {
        const pieces = (rest + chunk).split('\n');
        rest = pieces.pop() ?? '';
        yield* pieces;
    }
}

/**
 * Writes a [MARK] line. The game's module has a `mark` that takes the cell in its own terms.
 * @type {(cell: string, color: string, text: string) => void}
 */
const writeMark = (cell, color, text) => {
    process.stderr.write(`[MARK] ${cell} ${color} ${String(text).replace(/[\r\n]/g, ' ')}\n`);
};

/** @param {string} line */
function send(line) {
    write(`${line}\n`);
}

/**
 * The value that `arena tune` gives to this parameter, or else the default.
 * @type {(name: string, fallback: number) => number}
 */
const param = (name, fallback) => Number(process.env[`ARENA_PARAM_${name}`] ?? fallback);

/**
 * One of the choices at random; undefined if there are none.
 * @type {<T>(choices: T[]) => T | undefined}
 */
const pick = (choices) => choices[Math.floor(Math.random() * choices.length)];

/**
 * The choice that `score` rates highest, with ties settled at random; undefined if there are none.
 * @type {<T>(choices: T[], score: (choice: T) => number) => T | undefined}
 */
const best = (choices, score) => {
    const values = choices.map((choice) => score(choice));
    const top = values.reduce((a, b) => Math.max(a, b), -Infinity);
    return pick(choices.filter((_, index) => values[index] === top));
};

module.exports = { lines, writeMark, send, param, pick, best };
