/** @import { Frame } from "web/replay/types.js" */
/** @import { Recording } from "web/replay/recording.js" */
import { reportDamage } from "web/common/data.js";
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
    /** Called with each new frame. @type {(frame: Frame) => void} */
    onFrame = () => {};
    /** Called as pieces glide to it, from 0 to 1. @type {(glide: number) => void} */
    onGlide = () => {};
    onControls = () => {};
    #recording;
    #shown = -1;
    #glideMs = 0;
    #shownAt = 0;
    #owed = 0;
    #running = false;

    /** @param {Recording} recording */
    constructor(recording) {
        this.#recording = recording;
        this.lastTurn = recording.lastTurn;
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
        for (let before = performance.now(); ;) {
            if (this.#shown !== this.turn)
                await this.#show(this.turn).catch((error) => Promise.reject(reportDamage(error)));
            const glide = this.#glideMs === 0 ? 1 : Math.min(1, (performance.now() - this.#shownAt) / this.#glideMs);
            this.onGlide(glide);
            if (!this.playing && glide === 1 && this.#shown === this.turn) break;
            await new Promise(requestAnimationFrame);
            const now = performance.now();
            if (this.playing) this.#advance(Math.min(now - before, longestFrameMs));
            before = now;
        }
        this.#running = false;
    }

    /** @param {number} turn */
    async #show(turn) {
        const frame = await this.#recording.frameAt(turn);
        const glides =
            turn === this.#shown + 1 && turn > 0 && !stillness.matches && (!this.playing || this.speed <= 20);
        this.#glideMs = glides ? Math.min(longestGlideMs, this.playing ? 1000 / this.speed : Infinity) : 0;
        this.#shown = turn;
        this.#shownAt = performance.now();
        this.onFrame(frame);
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
