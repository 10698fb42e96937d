/** @import { Effect, LegendEntry, Pen } from "web/replay/types.js" */
import { colourOf } from "web/common/players.js";
import { colour } from "web/common/theme.js";
import { circle, line } from "web/replay/canvas.js";
import { paintShape } from "web/replay/shapes.js";

/** `Effect::Kind` of worlds/picture.hpp. */
export const kinds = { mark: 0, line: 1, speech: 2, gain: 3, blast: 4, collision: 5, stun: 6 };

/** Whether a bot asked for it. @param {number} kind */
export const isBots = (kind) => kind <= kinds.speech;

/** The colour of a mark or a line. @param {Effect} effect @param {number[]} seating */
export function chosenColour([, , , seat, , , , , rgb], seating) {
    return rgb < 0 ? colourOf(seating[seat]) : `#${rgb.toString(16).padStart(6, "0")}`;
}

/** A bot may choose any colour, so a mark has a rim that shows on both grounds. @param {Pen} pen @param {string} paint */
export function paintMark(pen, paint) {
    pen.strokeStyle = colour("faint");
    pen.lineWidth = 0.4;
    pen.strokeRect(-0.8, -0.8, 1.6, 1.6);
    paintShape(pen, "frame", paint);
    pen.globalAlpha *= 0.3;
    paintShape(pen, "block", paint);
}

/** @param {Pen} pen @param {number} age From 0 to 1. */
export function paintBlast(pen, age) {
    const fire = pen.createRadialGradient(0, 0, 0, 0, 0, 1);
    fire.addColorStop(0, age < 0.25 ? "#fff2b0" : "#ffb03a99");
    fire.addColorStop(1, "#f0502055");
    circle(pen, 0, 0, 1);
    pen.fillStyle = fire;
    pen.fill();
    pen.strokeStyle = "#f05020";
    pen.lineWidth = 0.05;
    pen.stroke();
}

/** @param {Pen} pen @param {number} age */
export function paintCollision(pen, age) {
    paintShape(pen, "cross", "danger");
    circle(pen, 0, 0, 1.2 + 2.5 * age);
    pen.lineWidth = 0.2;
    pen.stroke();
}

/** @type {Record<number, LegendEntry>} */
const entries = {
    [kinds.mark]: ["marked by a bot", (pen) => paintMark(pen, "#ff80c0")],
    [kinds.line]: ["drawn by a bot", (pen) => line(pen, "#ff80c0", 0.25, -1, 1, 1, -1)],
    [kinds.blast]: ["blast", (pen) => paintBlast(pen, 0.3)],
    [kinds.collision]: ["collision", (pen) => paintCollision(pen, 0)],
    [kinds.stun]: ["blocked move", (pen) => paintShape(pen, "cross", "faint")],
};

/** @param {number[]} kindsInUse */
export const legendOfEffects = (kindsInUse) => kindsInUse.flatMap((kind) => (kind in entries ? [entries[kind]] : []));
