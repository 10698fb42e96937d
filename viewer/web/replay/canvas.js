/** @import { Box, Pen } from "web/replay/types.js" */
import { colour } from "web/common/theme.js";

/**
 * Clears a canvas, and gives it a pixel for each of the screen's. The pen counts in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 * @returns {[Pen, Box]}
 */
export function freshPen(canvas, width = canvas.clientWidth, height = canvas.clientHeight) {
    const [across, down] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    if (canvas.width !== across || canvas.height !== down) [canvas.width, canvas.height] = [across, down];
    const pen = /** @type {Pen} */ (canvas.getContext("2d"));
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    pen.clearRect(0, 0, width + 1, height + 1);
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineCap = pen.lineJoin = "round";
    return [pen, { x: 0, y: 0, width, height }];
}

/**
 * Paints with the origin at a point, and 1 as a radius.
 * @param {Pen} pen @param {number} x @param {number} y @param {number} radius
 * @param {(pen: Pen) => void} paint
 */
export function around(pen, x, y, radius, paint) {
    pen.save();
    pen.transform(radius, 0, 0, radius, x, y);
    paint(pen);
    pen.restore();
}

/** @param {Pen} pen @param {Box} box @param {() => void} paint */
export function within(pen, { x, y, width, height }, paint) {
    pen.save();
    pen.beginPath();
    pen.rect(x, y, width, height);
    pen.clip();
    paint();
    pen.restore();
}

/** @type {(box: Box, x: number, y: number) => boolean} */
export const holds = (box, x, y) => x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;

/** @param {Pen} pen @param {string} paint @param {number} width @param {number[]} ends Two points. */
export function line(pen, paint, width, ...ends) {
    pen.strokeStyle = colour(paint);
    pen.lineWidth = width;
    pen.beginPath();
    pen.moveTo(ends[0], ends[1]);
    pen.lineTo(ends[2], ends[3]);
    pen.stroke();
}

/** @param {Pen} pen @param {number} x @param {number} y @param {number} radius */
export function circle(pen, x, y, radius, share = 1) {
    pen.beginPath();
    pen.arc(x, y, radius, -Math.PI / 2, (2 * share - 0.5) * Math.PI);
}

/** Four corners, which mark what is followed. @param {Pen} pen @param {number} x @param {number} y @param {number} radius */
export function brackets(pen, x, y, radius) {
    for (const across of [-radius, radius])
        for (const down of [-radius, radius]) {
            line(pen, "ink", 1.5, x + across, y + down, x + 0.55 * across, y + down);
            line(pen, "ink", 1.5, x + across, y + down, x + across, y + 0.55 * down);
        }
}

/**
 * With `halo`, it can be read on any ground.
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y
 * @param {{size?: number, paint?: string, bold?: boolean, halo?: boolean, width?: number}} style
 */
export function write(pen, text, x, y, { size = 11, paint = "ink", bold = false, halo = false, width } = {}) {
    pen.font = `${bold ? "bold " : ""}${Math.round(size)}px system-ui, sans-serif`;
    let shown = text;
    for (let kept = Math.min(text.length, 40); width && kept > 0 && pen.measureText(shown).width > width; kept--)
        shown = text.slice(0, kept) + (kept > 1 ? "…" : "");
    if (halo) {
        pen.strokeStyle = colour("ground");
        pen.lineWidth = 3;
        pen.strokeText(shown, x, y);
    }
    pen.fillStyle = colour(paint);
    pen.fillText(shown, x, y);
}

/** Writes the labels that do not overlap. The first to come keeps its place. */
export class Labels {
    /** @type {Box[]} */
    #taken = [];
    #tries = 0;
    #pen;
    #box;

    /** @param {Pen} pen @param {Box} box */
    constructor(pen, box) {
        this.#pen = pen;
        this.#box = box;
    }

    /** @param {string} text @param {number} x @param {number} y @param {string} paint */
    add(text, x, y, paint, bold = false) {
        const [mostTries, pixelsPerLabel] = [300, 9000];
        const crowded = this.#taken.length * pixelsPerLabel > this.#box.width * this.#box.height + 12 * pixelsPerLabel;
        if (crowded || !holds(this.#box, x, y) || this.#tries++ > mostTries) return;
        const width = Math.min(150, (bold ? 7.6 : 6.6) * text.length) + 2;
        const left = Math.max(this.#box.x, Math.min(x - width / 2, this.#box.x + this.#box.width - width));
        const place = { x: left, y: y - 6, width, height: 12 };
        /** @param {Box} other */
        const meets = (other) =>
            other.x < left + width && left < other.x + other.width && Math.abs(other.y - place.y) < 12;
        if (this.#taken.some(meets)) return;
        this.#taken.push(place);
        write(this.#pen, text, left + width / 2, y, { paint, bold, halo: true, width: 150 });
    }
}
