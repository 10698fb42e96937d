/** @import { Frame, Sighting } from "web/replay/types.js" */
/** @import { Recording } from "web/replay/recording.js" */

/** Where one piece was last, however the reader came to a turn without it. */
export class Trail {
    #recording;
    /** @type {Sighting | undefined} */
    #last;
    /** `#last` is the last sighting up to this turn. */
    #knownTo = -1;

    /** @param {Recording} recording @param {number} id */
    constructor(recording, id) {
        this.#recording = recording;
        this.id = id;
    }

    /** Nothing if the frame has the piece. @param {Frame} frame */
    async lastSeen({ turn, pieces }) {
        const piece = pieces.get(this.id);
        const hasEnded = this.#last && this.#last.turn < this.#knownTo;
        if (turn > this.#knownTo && !hasEnded) {
            const found = piece
                ? { turn, piece }
                : await this.#recording.lastSighting(this.id, this.#knownTo + 1, turn);
            if (turn > this.#knownTo) [this.#last, this.#knownTo] = [found ?? this.#last, turn];
        }
        return piece ? undefined : this.#last;
    }
}
