// The pieces of worlds/eight_d/illustrator.cpp.

/** @import { Box, Frame, Pen, Piece } from "web/replay/types.js" */
import { colourOf } from "web/common/players.js";
import { colour } from "web/common/theme.js";
import { around, circle, write } from "web/replay/canvas.js";
import { burning, paintSafety } from "web/replay/eight_d/zone.js";
import { paintShape } from "web/replay/shapes.js";

export const axes = [..."IJKLMNOP"];

/** @typedef {ReturnType<typeof botOf>} Bot */
/** Something that was drawn, for the pointer to find. @typedef {{box: Box, text?: string[], bot?: Bot}} Spot */

/** @param {Piece} piece */
export function botOf(piece) {
    const [health, leftOn, charged, shown, heat, victim, damage, nearestEnemy, stepsToEnemy, ...rest] = piece.numbers;
    return {
        ...piece,
        health,
        leftOn,
        alive: leftOn < 0,
        charged: charged === 1,
        shown: shown === 1,
        /** From 1 in the turn of a blow, down to 0. */
        heat: heat / 100,
        /** Of this turn's blow, or -1. So is the damage that it took. */
        victim,
        damage,
        nearestEnemy,
        stepsToEnemy,
        at: rest.slice(0, axes.length),
        /** On each axis, the first coordinate that its planes show. */
        firstShown: rest.slice(axes.length, 2 * axes.length),
        /** Of its cell. */
        safety: rest[2 * axes.length],
        burnedToDeath: rest[2 * axes.length + 1] === 1,
        /** By seat. A crowd has none. */
        stepsTo: rest.slice(2 * axes.length + 2),
    };
}

/** By seat. @param {Frame} frame */
export const botsOf = (frame) => [...frame.pieces.values()].map(botOf);

/** A dead bot also stays while it is followed. @type {(bot: Bot, followed: number) => boolean} */
export const isShown = (bot, followed) => bot.shown || bot.id === followed;

/** The order of drawing, in which no cross is covered. @type {(one: Bot, other: Bot) => number} */
export const deadLast = (one, other) => Number(other.alive) - Number(one.alive);

/** @type {(x: number, y: number, radius: number) => Box} */
export const boxAround = (x, y, radius) => ({ x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius });

/** With the sign of the zone at its shoulder. @param {Pen} pen @param {Bot} bot @param {number} x @param {number} y @param {number} radius */
export function drawBot(pen, bot, x, y, radius) {
    drawBody(pen, bot, x, y, radius);
    const safety = bot.alive ? bot.safety : bot.burnedToDeath ? burning : 0;
    around(pen, x - 0.85 * radius, y - 0.85 * radius, Math.max(3.5, 0.4 * radius), () => paintSafety(pen, safety));
}

/** Its team's shape with its name, in a ring that shows its health. @param {Pen} pen @param {Bot} bot @param {number} x @param {number} y @param {number} radius */
function drawBody(pen, bot, x, y, radius) {
    if (!bot.alive) {
        const isNamed = radius >= 14;
        around(pen, x, y - (isNamed ? 0.25 * radius : 0), (isNamed ? 0.6 : 0.8) * radius, () =>
            paintShape(pen, "cross", colourOf(bot.player)),
        );
        if (isNamed)
            write(pen, bot.name, x, y + 0.65 * radius, { paint: colourOf(bot.player), bold: true, halo: true });
        return;
    }
    around(pen, x, y, 0.9 * radius, () => paintShape(pen, "unit", colourOf(bot.player), bot.player));
    if (radius < 8) return;
    write(pen, bot.name, x, y + 0.07 * radius, {
        size: (1.25 * radius) / bot.name.length,
        bold: true,
        paint: "ground",
    });
    pen.lineWidth = Math.max(1.5, radius / 8);
    for (const [paint, share] of /** @type {const} */ ([
        ["rule", 1],
        [colourOf(bot.player), bot.health / bot.look.full],
    ])) {
        pen.strokeStyle = colour(paint);
        circle(pen, x, y, radius, Math.min(share, 1));
        pen.stroke();
    }
}

/** An arrow that stops `gap` short of both ends. @param {Pen} pen @param {number[]} from @param {number[]} to @param {number} gap */
export function drawBlow(pen, from, to, gap) {
    const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
    const [start, end] = [Math.min(gap, length / 2 - 7), Math.max(length - gap, length / 2 + 7)];
    around(pen, from[0], from[1], 1, () => {
        pen.rotate(Math.atan2(to[1] - from[1], to[0] - from[0]));
        // It keeps to its right, so that a blow in return shows beside it.
        const arrow = new Path2D(`M${start} 5H${end}m-6-4l6 4l-6 4`);
        for (const [paint, width] of /** @type {const} */ ([
            ["ground", 6],
            ["danger", 2.5],
        ])) {
            pen.strokeStyle = colour(paint);
            pen.lineWidth = width;
            pen.stroke(arrow);
        }
    });
}
