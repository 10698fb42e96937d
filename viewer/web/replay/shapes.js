// The shapes that a `Look` can name. Each is painted around the origin, in a cell that reaches from -1 to 1.

/** @import { Pen } from "web/replay/types.js" */
import { outlineOf } from "web/common/players.js";
import { colour } from "web/common/theme.js";

/** @type {Map<string, Path2D>} */
const paths = new Map();

/** @param {string} text */
function path(text) {
    if (!paths.has(text)) paths.set(text, new Path2D(text));
    return /** @type {Path2D} */ (paths.get(text));
}

const square = "M-1-1H1V1H-1Z";

/** The player's shape, with a rim that parts it from any ground. @param {Pen} pen @param {number} player @param {number} size */
function unit(pen, player, size) {
    const outline = path(outlineOf(player));
    pen.scale(size, size);
    pen.strokeStyle = colour("ground");
    pen.lineWidth = 0.3 / size;
    pen.stroke(outline);
    pen.fill(outline);
}

/** The same, filled from below. Its outline is thin, so that a small one keeps its hollow. @param {Pen} pen @param {number} player @param {number} share */
function gauge(pen, player, share) {
    const outline = path(outlineOf(player));
    const paint = pen.fillStyle;
    pen.fillStyle = colour("ground");
    unit(pen, player, 0.82);
    pen.clip(outline);
    pen.fillStyle = pen.strokeStyle = paint;
    // The clip leaves the inner half, which must be over a pixel of the screen.
    pen.lineWidth = Math.max(0.36, 2.6 / Math.abs(pen.getTransform().a));
    pen.stroke(outline);
    pen.fillRect(-1.2, share < 1 ? 0.8 - 1.6 * share : -1.2, 2.4, 2.4);
}

/** @param {Pen} pen @param {number} size */
function building(pen, size) {
    pen.beginPath();
    pen.roundRect(-size, -size, 2 * size, 2 * size, 0.35);
    pen.strokeStyle = colour("ground");
    pen.lineWidth = 0.7;
    pen.stroke();
    pen.strokeStyle = colour("ink");
    pen.lineWidth = 0.3;
    pen.stroke();
    pen.fill();
}

/** @type {(text: string, width: number) => (pen: Pen) => void} */
const stroked = (text, width) => (pen) => {
    pen.strokeStyle = pen.fillStyle;
    pen.lineWidth = width;
    pen.stroke(path(text));
};

/** @type {Record<string, (pen: Pen, player: number, share?: number) => void>} */
const shapes = {
    none: () => {},
    block: (pen) => pen.fill(path(square)),
    plus: stroked("M-.5 0H.5M0-.5V.5", 0.36),
    minus: stroked("M-.5 0H.5", 0.4),
    cross: stroked("M-.7-.7L.7 .7M-.7 .7L.7-.7", 0.4),
    ring: stroked("M.6 0A.6 .6 0 0 1-.6 0A.6 .6 0 0 1 .6 0Z", 0.36),
    frame: stroked("M-.8-.8H.8V.8H-.8Z", 0.24),
    star: (pen) => pen.fill(path("M0-1.1L.3-.4L1.05-.34L.48 .16L.65 .89L0 .5L-.65 .89L-.48 .16L-1.05-.34L-.3-.4Z")),
    tile: (pen) => {
        pen.beginPath();
        pen.roundRect(-0.94, -0.94, 1.88, 1.88, 0.3);
        pen.fill();
    },
    trail: (pen, player) => {
        pen.globalAlpha *= 0.3;
        pen.fill(path(square));
        pen.globalAlpha *= 2.5;
        pen.scale(0.36, 0.36);
        pen.fill(path(outlineOf(player)));
    },
    unit: (pen, player, share) => (share === undefined ? unit(pen, player, 0.78) : gauge(pen, player, share)),
    leader: (pen, player) => {
        pen.strokeStyle = colour("ink");
        pen.lineWidth = 0.62;
        pen.stroke(path(outlineOf(player)));
        unit(pen, player, 1);
    },
    base: (pen) => building(pen, 1),
    outpost: (pen) => {
        pen.rotate(Math.PI / 4);
        building(pen, 0.8);
    },
};

/** These are larger than a small cell, and carry their player's letter. */
export const landmarks = new Set(["leader", "base", "outpost"]);

/**
 * It leaves the pen changed, so call it through `around`.
 * @param {Pen} pen @param {string} shape @param {string} paint @param {number} [player] @param {number} [share] How full it is.
 */
export function paintShape(pen, shape, paint, player = 0, share = undefined) {
    pen.fillStyle = colour(paint);
    shapes[shape](pen, Math.max(player, 0), share);
}
