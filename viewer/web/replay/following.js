/** @import { Board, Frame, Piece, Sight } from "web/replay/types.js" */
/** @import { Recording } from "web/replay/recording.js" */
import { wrap } from "web/common/numbers.js";
import { landmarks } from "web/replay/shapes.js";
import { Trail } from "web/replay/trail.js";

/** Chooses the seat and the piece whose details are shown. */
export class Following {
    #head;
    #sight;
    #board;
    #onChange;
    #recording;
    /** @type {Trail | undefined} */
    #trail;

    /** @param {Recording} recording @param {Sight} sight @param {Board} board @param {() => void} onChange */
    constructor(recording, sight, board, onChange) {
        this.#recording = recording;
        this.#head = recording.head;
        this.#sight = sight;
        this.#board = board;
        this.#onChange = onChange;
    }

    /** Puts a frame in sight. A piece that is gone stays chosen, since the reader may go back to it. @param {Frame} frame */
    async show(frame) {
        const sight = this.#sight;
        let id, lastSeen;
        // The reader may choose another piece during the search.
        while (id !== sight.piece) {
            id = sight.piece;
            if (id !== this.#trail?.id) this.#trail = id === null ? undefined : new Trail(this.#recording, id);
            lastSeen = await this.#trail?.lastSeen(frame);
        }
        if (frame.turn !== sight.frame.turn) sight.previous = frame.turn === sight.frame.turn + 1 ? sight.frame : frame;
        Object.assign(sight, { frame, lastSeen });
        const chosen = sight.pinned ? undefined : this.#board.choose?.(sight);
        const piece = chosen ?? frame.pieces.get(sight.piece ?? NaN) ?? lastSeen?.piece;
        if (piece) [sight.seat, sight.piece] = [piece.seat, piece.id];
    }

    /** @param {{seat: number, id: number | null}} subject */
    pin({ seat, id }, pinned = true) {
        const owner = this.#sight.frame.pieces.get(id ?? NaN)?.seat ?? seat;
        Object.assign(this.#sight, { seat: owner, piece: id, pinned, lastSeen: undefined });
        this.#board.refollow?.();
        this.#onChange();
    }

    togglePin() {
        this.#sight.pinned = !this.#sight.pinned;
        this.#onChange();
    }

    /** Its first seat. @param {number} player */
    player(player) {
        this.seat(this.#head.seating.indexOf(wrap(player, this.#head.names.length)));
    }

    /** And its chief piece. @param {number} seat */
    seat(seat) {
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
