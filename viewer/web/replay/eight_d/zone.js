// The safe zone of the contest rules. worlds/eight_d/illustrator.cpp works out all that is drawn here.

/** @import { Box, Frame, LegendEntry, Pen } from "web/replay/types.js" */
import { colour } from "web/common/theme.js";
import { around, write } from "web/replay/canvas.js";

/** The paint of each `Safety`: safe, outside after the next closing, and burning. */
export const safetyPaints = [undefined, "warning", "danger"];
export const safetyNames = ["safe", "burns next", "burning"];
const threatened = 1;
export const burning = 2;

/** Pixels of an axis's tile. */
const tile = { leastWidth: 84, height: 42, gap: 6 };

/** Nothing under the original rules. @param {Frame} frame */
export function zoneOf({ numbers, texts }) {
    if (numbers.length === 0) return undefined;
    const [side, nextAxis, turnsLeft, imminent, ...rest] = numbers;
    const ranges = Array.from({ length: rest.length / 4 }, (_, axis) => ({
        now: rest.slice(4 * axis, 4 * axis + 2),
        next: rest.slice(4 * axis + 2, 4 * axis + 4),
        /** Of the next, if this is the axis that closes. */
        text: texts[2 * axis + (axis === nextAxis ? 1 : 0)],
    }));
    return { side, nextAxis, turnsLeft, imminent: imminent === 1, ranges };
}

/** A triangle: solid for what burns, hollow for what is next. @param {Pen} pen @param {number} safety */
export function paintSafety(pen, safety) {
    const paint = safetyPaints[safety];
    if (!paint) return;
    const triangle = new Path2D("M0-.9L.95 .75H-.95Z");
    pen.fillStyle = colour(safety === burning ? paint : "ground");
    pen.fill(triangle);
    pen.strokeStyle = colour(paint);
    pen.lineWidth = 0.28;
    pen.stroke(triangle);
}

/**
 * Tints the cell whose outline is the pen's path, and puts the sign in its corner.
 * @param {Pen} pen @param {number} safety @param {boolean} imminent @param {number} x @param {number} y @param {number} cell
 */
export function markCell(pen, safety, imminent, x, y, cell) {
    const paint = safetyPaints[safety];
    if (!paint) return;
    pen.fillStyle = colour(safety === burning ? paint : "warning-ground");
    pen.globalAlpha = safety === burning ? 0.3 : imminent ? 0.42 : 0.14;
    pen.fill();
    pen.globalAlpha = 1;
    const radius = Math.min(5, cell / 7);
    around(pen, x - cell / 2 + radius + 4, y - cell / 2 + radius + 4, radius, () => paintSafety(pen, safety));
}

/** @param {Frame} frame @returns {LegendEntry[]} */
export function legendOfZone(frame) {
    if (!zoneOf(frame)) return [];
    return [burning, threatened].map((safety) => [safetyNames[safety], (pen) => paintSafety(pen, safety)]);
}

/**
 * A tile for each axis along the foot of the box, with a bar of its whole side.
 * @param {Pen} pen @param {Box} box @param {Frame} frame @param {string[]} axes
 * @returns {Box} What is left of the box.
 */
export function drawZone(pen, box, frame, axes) {
    const zone = zoneOf(frame);
    if (!zone) return box;
    const columns = box.width >= axes.length * (tile.leastWidth + tile.gap) ? axes.length : axes.length / 2;
    const width = (box.width + tile.gap) / columns - tile.gap;
    const rest = { ...box, height: box.height - (axes.length / columns) * (tile.height + tile.gap) };
    zone.ranges.forEach(({ now, next, text: range }, axis) => {
        const x = box.x + (axis % columns) * (width + tile.gap);
        const y = rest.y + rest.height + tile.gap + Math.floor(axis / columns) * (tile.height + tile.gap);
        const closing = axis === zone.nextAxis;
        pen.beginPath();
        pen.roundRect(x + 1, y + 1, width - 2, tile.height - 2, 6);
        pen.fillStyle = colour(closing && zone.imminent ? "warning-ground" : "ground");
        pen.globalAlpha = closing && zone.imminent ? 0.42 : 1;
        pen.fill();
        pen.globalAlpha = 1;
        pen.strokeStyle = colour(closing ? "warning" : "rule");
        pen.lineWidth = closing ? 2 : 1;
        pen.stroke();

        const open = range === "any";
        const title = closing ? `${axes[axis]} → ${range}` : `${axes[axis]} ${open ? "" : "= "}${range}`;
        const countdown = closing ? ` in ${zone.turnsLeft}` : "";
        // Where all does not fit, the line below the board still has the range.
        const text =
            7.5 * (title + countdown).length < width ? title + countdown : closing ? axes[axis] + countdown : title;
        write(pen, text, x + width / 2, y + 14, { size: 12, bold: closing, paint: open ? "faint" : "ink" });
        drawBar(pen, { x: x + 8, y: y + 25, width: width - 16, height: 9 }, zone.side, now, next);
    });
    return rest;
}

/** @param {Pen} pen @param {Box} box @param {number} side @param {number[]} now @param {number[]} next */
function drawBar(pen, { x, y, width, height }, side, now, next) {
    const pitch = width / side;
    // What burns is the thinnest and what is safe the thickest, so that they differ in more than colour.
    for (const [paint, [low, high], inset] of /** @type {const} */ ([
        ["danger", [0, side - 1], 3],
        ["warning-ground", now, 1.5],
        ["good", next, 0],
    ])) {
        pen.fillStyle = colour(paint);
        pen.fillRect(x + low * pitch, y + inset, Math.max(2, (high - low + 1) * pitch), height - 2 * inset);
    }
    pen.fillStyle = colour("ground");
    for (let step = 1; step < side && pitch >= 6; step++) pen.fillRect(x + step * pitch - 0.5, y, 1, height);
}
