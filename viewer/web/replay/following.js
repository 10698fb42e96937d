/** @import { Board, Head, Piece, Sight } from "web/replay/types.js" */
import { wrap } from "web/common/numbers.js";
import { landmarks } from "web/replay/shapes.js";

/** Chooses the seat and the piece whose details are shown. */
export class Following {
    #head;
    #sight;
    #board;
    #onChange;

    /** @param {Head} head @param {Sight} sight @param {Board} board @param {() => void} onChange */
    constructor(head, sight, board, onChange) {
        this.#head = head;
        this.#sight = sight;
        this.#board = board;
        this.#onChange = onChange;
    }

    /** For each new frame. A piece that is gone stays chosen, since the reader may go back to it. */
    update() {
        const sight = this.#sight;
        const piece = sight.pinned ? undefined : this.#board.choose?.(sight);
        if (piece) [sight.seat, sight.piece] = [piece.seat, piece.id];
    }

    /** @param {{seat: number, id: number | null}} subject */
    pin({ seat, id }) {
        Object.assign(this.#sight, { seat, piece: id, pinned: true });
        this.#onChange();
    }

    togglePin() {
        this.#sight.pinned = !this.#sight.pinned;
        this.update();
        this.#onChange();
    }

    /** Its first seat, and that seat's chief piece. @param {number} player */
    player(player) {
        const seat = this.#head.seating.indexOf(wrap(player, this.#head.names.length));
        const pieces = this.#piecesOf(seat);
        this.pin({ seat, id: (pieces.find(({ look }) => landmarks.has(look.shape)) ?? pieces[0])?.id ?? null });
    }

    /** @param {number} way 1 or -1. */
    neighbour(way) {
        const { seat, piece } = this.#sight;
        /** @type {{seat: number, id: number | null}[]} */
        const all =
            this.#sight.frame.pieces.size > 0
                ? [...this.#sight.frame.pieces.values()].sort((a, b) => a.seat - b.seat)
                : this.#head.seating.map((_, each) => ({ seat: each, id: null }));
        const index = all.findIndex((each) => each.seat === seat && each.id === piece);
        this.pin(index < 0 ? (all.find((each) => each.seat === seat) ?? all[0]) : all[wrap(index + way, all.length)]);
    }

    newest() {
        const pieces = this.#piecesOf(this.#sight.seat);
        if (pieces.length > 0) this.pin(pieces.reduce((one, other) => (other.id > one.id ? other : one)));
    }

    /** @param {number} seat @returns {Piece[]} */
    #piecesOf(seat) {
        return [...this.#sight.frame.pieces.values()].filter((piece) => piece.seat === seat);
    }
}
