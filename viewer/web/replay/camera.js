/** @import { Box } from "web/replay/types.js" */
import { clamp } from "web/common/numbers.js";

const largestUnit = 96;

/** Which part of a rectangular world a box shows. At first it shows all of it. */
export class Camera {
    /** Pixels to a unit of the world, and where the world's origin is in the canvas. */
    scale = 1;
    left = 0;
    top = 0;
    zoomed = false;
    #factor = 1;
    #middle = { x: 0, y: 0 };
    #box = { x: 0, y: 0, width: 1, height: 1 };
    #world = { width: 1, height: 1 };

    /** @param {Box} box @param {number} width @param {number} height */
    frame(box, width, height) {
        this.#box = box;
        this.#world = { width, height };
        this.#place();
    }

    /** @param {number} x @param {number} y In the world. */
    lookAt(x, y) {
        this.#middle = { x, y };
        this.#place();
    }

    /** The point stays where it is. @param {number} factor @param {number} x @param {number} y */
    zoom(factor, x, y) {
        const [worldX, worldY] = [(x - this.left) / this.scale, (y - this.top) / this.scale];
        this.#factor *= factor;
        this.#place();
        this.pan(x - this.left - worldX * this.scale, y - this.top - worldY * this.scale);
    }

    /** @param {number} across @param {number} down */
    pan(across, down) {
        this.lookAt(this.#middle.x - across / this.scale, this.#middle.y - down / this.scale);
    }

    reset() {
        this.#factor = 1;
        this.#place();
    }

    #place() {
        const [box, world] = [this.#box, this.#world];
        const whole = Math.min(box.width / world.width, box.height / world.height) || 1;
        this.#factor = clamp(this.#factor, 1, Math.max(8, largestUnit / whole));
        this.zoomed = this.#factor > 1;
        this.scale = whole * this.#factor;
        // Cells that are a whole number of pixels wide have even edges.
        const even = Math.floor(this.scale * devicePixelRatio) / devicePixelRatio;
        if (even > 0.93 * this.scale) this.scale = even;
        /** @type {(middle: number, room: number, size: number) => number} */
        const kept = (middle, room, size) => {
            const half = Math.min(room / this.scale, size) / 2;
            return clamp(middle, half, size - half);
        };
        this.#middle = {
            x: kept(this.#middle.x, box.width, world.width),
            y: kept(this.#middle.y, box.height, world.height),
        };
        this.left = Math.round(box.x + box.width / 2 - this.#middle.x * this.scale);
        this.top = Math.round(box.y + box.height / 2 - this.#middle.y * this.scale);
    }
}
