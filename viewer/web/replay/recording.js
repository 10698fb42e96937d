/** @import { Changes, Frame, Head, Part, Piece, Sighting } from "web/replay/types.js" */
import { unpack } from "web/common/data.js";

const partsKept = 6;
const fixedColumns = 6;

/** The turns of the match. A part is unpacked when a turn of it is wanted. */
export class Recording {
    /** @type {Map<number, Promise<Part>>} */
    #parts = new Map();
    #holders = document.querySelectorAll("script.part");
    #reader = new PartReader();

    /** @param {Head} head */
    constructor(head) {
        this.head = head;
    }

    /** A page that was cut short has the turns of its whole parts. @returns {Promise<number>} -1 if it has none. */
    async findLastTurn() {
        const last = this.#holders.length - 1;
        const isWhole = last >= 0 && (await this.#part(last).then(Boolean, () => false));
        return this.head.partEnds[isWhole ? last : last - 1] ?? -1;
    }

    /** @param {number} turn @returns {Promise<Frame>} */
    async frameAt(turn) {
        const part = await this.#part(this.#indexOf(turn));
        /** @type {<T extends [number, ...unknown[]]>(list: T[]) => T[]} */
        const soFar = (list) => list.filter((entry) => entry[0] <= turn);
        const { width, height, players, notes, numbers = [], texts = [], focus } = part.frames[turn - part.first];
        this.#reader.goTo(part, turn - part.first);
        return {
            turn,
            width,
            height,
            players,
            numbers,
            focus,
            texts: texts.map((index) => part.texts[index]),
            notes: notes.map((index) => part.texts[index]),
            cells: this.#reader.cells.slice(),
            pieces: new Map(this.#reader.rows.map((row) => [row.id, this.#pieceOf(row, part.texts)])),
            events: soFar(part.events),
            logs: soFar(part.logs),
            messages: soFar(part.messages),
            effects: soFar(part.effects).filter(([born, , turns]) => born + turns > turn),
        };
    }

    /** The last up to a turn. Turns before `first` may go unsearched. @param {number} id @param {number} first @param {number} last */
    async lastSighting(id, first, last) {
        /** @type {Sighting | undefined} */
        let found;
        for (let index = this.#indexOf(last); !found && index >= this.#indexOf(first); index--) {
            const part = await this.#part(index).catch(() => undefined);
            if (!part?.frames.some(({ born }) => born.includes(id))) continue;
            const reader = new PartReader();
            for (let turn = part.first; turn <= Math.min(last, this.head.partEnds[index]); turn++) {
                reader.goTo(part, turn - part.first);
                const row = reader.rows.find((each) => each.id === id);
                if (row) found = { turn, piece: this.#pieceOf(row, part.texts) };
            }
        }
        return found;
    }

    /** @param {number} turn */
    #indexOf(turn) {
        return this.head.partEnds.findIndex((end) => end >= turn);
    }

    /** @param {number} index */
    #part(index) {
        const part = this.#parts.get(index) ?? /** @type {Promise<Part>} */ (unpack(this.#holders[index]));
        this.#parts.delete(index);
        this.#parts.set(index, part);
        for (const oldest of this.#parts.keys()) if (this.#parts.size > partsKept) this.#parts.delete(oldest);
        return part;
    }

    /** @param {Row} row @param {string[]} texts @returns {Piece} */
    #pieceOf({ id, values }, texts) {
        const [look, seat, x, y, name, count] = values;
        return {
            id,
            look: this.head.style.pieces[look],
            seat,
            player: this.head.seating[seat],
            x,
            y,
            name: texts[name],
            numbers: values.slice(fixedColumns, fixedColumns + count),
            texts: values.slice(fixedColumns + count).map((index) => texts[index]),
        };
    }
}

/** @typedef {{id: number, values: number[]}} Row */

/** Adds up the changes of a part. It goes on from where it is, if it can. */
class PartReader {
    cells = new Int32Array();
    /** @type {Row[]} */
    rows = [];
    /** @type {Part | null} */
    #part = null;
    #next = 0;

    /** @param {Part} part @param {number} index */
    goTo(part, index) {
        if (part !== this.#part || index + 1 < this.#next) {
            this.#part = part;
            this.#next = 0;
            this.cells = new Int32Array();
            this.rows = [];
        }
        while (this.#next <= index) this.#apply(part.frames[this.#next++]);
    }

    /** @param {Changes} frame */
    #apply({ width, height, gaps, changes, gone, born, columns }) {
        if (this.cells.length !== width * height) this.cells = new Int32Array(width * height);
        for (let index = 0, cell = 0; index < changes.length; index++) {
            cell += gaps[index] ?? 0;
            this.cells[cell] += changes[index];
        }
        const leaving = new Set(gone);
        if (leaving.size > 0) this.rows = this.rows.filter((_, index) => !leaving.has(index));
        for (const id of born) this.rows.push({ id, values: [] });
        for (const { values } of this.rows) while (values.length < columns.length) values.push(0);
        columns.forEach((column, number) => {
            for (let index = 0; index < column.length; index++) this.rows[index].values[number] += column[index];
        });
    }
}
