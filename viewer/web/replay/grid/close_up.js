/** @import { Box } from "web/replay/types.js" */
/** @import { Camera } from "web/replay/camera.js" */
import { holds } from "web/replay/canvas.js";

/** Pixels to a cell. */
const usualScale = 34;

/** Moves a camera with its subject. A drag only shifts the subject in the view, unless it takes it out of sight. */
export class CloseUp {
    adrift = false;
    #camera;
    #box = { x: 0, y: 0, width: 1, height: 1 };
    /** In the world. */
    #subject = [0, 0];
    /** Where it is kept, from the middle of the box and as shares of that. */
    #shift = [0, 0];

    /** @param {Camera} camera */
    constructor(camera) {
        this.#camera = camera;
        camera.zoom(Math.max(1.5, usualScale / camera.scale), 0, 0);
    }

    refollow() {
        [this.adrift, this.#shift] = [false, [0, 0]];
    }

    /** @param {Box} box @param {number[]} subject */
    follow(box, subject) {
        [this.#box, this.#subject] = [box, subject];
        const { scale } = this.#camera;
        if (this.adrift) return;
        this.#camera.lookAt(
            subject[0] - (this.#shift[0] * box.width) / scale,
            subject[1] - (this.#shift[1] * box.height) / scale,
        );
    }

    afterPan() {
        const { left, top, scale } = this.#camera;
        const box = this.#box;
        const [x, y] = [left + this.#subject[0] * scale, top + this.#subject[1] * scale];
        this.adrift = !holds(box, x, y);
        this.#shift = [(x - box.x) / box.width - 0.5, (y - box.y) / box.height - 0.5];
    }
}
