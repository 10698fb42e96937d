/** @import { Frame } from "web/replay/types.js" */
/** @import { Recording } from "web/replay/recording.js" */
import { reportLoss } from "web/common/data.js";
import { clamp } from "web/common/numbers.js";

/** Turns a second, as in the terminal. */
export const speeds = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000];
const longestGlideMs = 160;
const longestFrameMs = 250;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Which turn is shown, and how fast they pass. It does nothing while it is paused. */
export class Playback {
    /** The turn that is wanted. The frame follows as soon as it is unpacked. */
    turn = 0;
    playing = false;
    /** Called with each new frame. @type {(frame: Frame) => Promise<void>} */
    onFrame = async () => {};
    /** Called as pieces glide to it, from 0 to 1. @type {(glide: number) => void} */
    onGlide = () => {};
    onControls = () => {};
    #recording;
    #shown = -1;
    #stale = false;
    #glideMs = 0;
    #shownAt = 0;
    #owed = 0;
    #running = false;

    /** @param {Recording} recording @param {number} lastTurn */
    constructor(recording, lastTurn) {
        this.#recording = recording;
        this.lastTurn = lastTurn;
        this.speed = recording.head.speed;
    }

    /** @param {number} turn */
    seek(turn) {
        this.turn = clamp(Math.round(turn), 0, this.lastTurn);
        this.#owed = 0;
        this.#run();
    }

    /** @param {number} turn */
    stopAt(turn) {
        this.playing = false;
        this.seek(turn);
    }

    /** Has `onFrame` called again, also if the turn stays. */
    refresh() {
        this.#stale = true;
        this.#run();
    }

    toggle() {
        this.playing = !this.playing;
        this.seek(this.playing && this.turn === this.lastTurn ? 0 : this.turn);
    }

    /** @param {number} speed */
    setSpeed(speed) {
        this.speed = speed;
        this.onControls();
    }

    async #run() {
        this.onControls();
        if (this.#running) return;
        this.#running = true;
        // The caller may go on to choose another turn, and this one must not flash.
        await Promise.resolve();
        for (let before = performance.now(); ;) {
            if (this.#shown !== this.turn || this.#stale) await this.#show(this.turn);
            const glide = this.#glideMs === 0 ? 1 : Math.min(1, (performance.now() - this.#shownAt) / this.#glideMs);
            this.onGlide(glide);
            if (!this.playing && glide === 1 && this.#shown === this.turn && !this.#stale) break;
            await new Promise(requestAnimationFrame);
            const now = performance.now();
            if (this.playing) this.#advance(Math.min(now - before, longestFrameMs));
            before = now;
        }
        this.#running = false;
    }

    /** @param {number} turn */
    async #show(turn) {
        this.#stale = false;
        const frame = await this.#recording.frameAt(turn).catch(() => undefined);
        if (!frame) {
            reportLoss(`Turn ${turn} cannot be shown.`);
            return this.stopAt(this.#shown);
        }
        const glides =
            turn === this.#shown + 1 && turn > 0 && !stillness.matches && (!this.playing || this.speed <= 20);
        this.#glideMs = glides ? Math.min(longestGlideMs, this.playing ? 1000 / this.speed : Infinity) : 0;
        this.#shown = turn;
        await this.onFrame(frame);
        this.#shownAt = performance.now();
    }

    /** @param {number} milliseconds */
    #advance(milliseconds) {
        this.#owed += (milliseconds * this.speed) / 1000;
        this.turn = Math.min(this.turn + Math.floor(this.#owed), this.lastTurn);
        this.#owed %= 1;
        if (this.turn < this.lastTurn) return;
        this.playing = false;
        this.onControls();
    }
}
