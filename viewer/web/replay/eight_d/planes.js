/** @import { Box, Pen, Sight } from "web/replay/types.js" */
/** @import { Bot, Spot } from "web/replay/eight_d/bots.js" */
import { clamp } from "web/common/numbers.js";
import { colourOf, outlineOf } from "web/common/players.js";
import { colour } from "web/common/theme.js";
import { around, brackets, write } from "web/replay/canvas.js";
import { chosenColour, paintMark } from "web/replay/effects.js";
import { axes, boxAround, deadLast, drawBlow, drawBot, isShown } from "web/replay/eight_d/bots.js";
import { markCell, safetyNames, safetyPaints, zoneOf } from "web/replay/eight_d/zone.js";

const planeCount = axes.length / 2;
/** Pixels for the coordinates on the left, for the title and coordinates on top, and between the planes. */
const margin = { left: 20, top: 32, gap: 8 };

/** @type {Record<string, {name: string, paint: string, sign?: string, ink?: string}>} */
export const matters = {
    ".": { name: "air", paint: "ground" },
    "#": { name: "filled", paint: "wall" },
    H: { name: "health bonus", paint: "wall", sign: "+H", ink: "good" },
    D: { name: "damage bonus", paint: "wall", sign: "+D", ink: "danger" },
    L: { name: "placed", paint: "wall" },
};

/** A bot that is not in the plane. @param {Pen} pen @param {number} player */
export function paintShadow(pen, player) {
    const outline = new Path2D(outlineOf(player));
    pen.fillStyle = colour("ground");
    pen.fill(outline);
    pen.strokeStyle = colour(colourOf(player));
    pen.lineWidth = 0.2;
    pen.stroke(outline);
}

/**
 * The four planes through the followed bot, which together show its 16 neighbours.
 * @param {Pen} pen @param {Box} box @param {Bot[]} bots @param {Sight} sight @param {string[]} names
 * @returns {Spot[]}
 */
export function drawPlanes(pen, box, bots, sight, names) {
    const side = sight.frame.width;
    const [{ columns, cell }] = [2, 4]
        .map((count) => {
            const across = (box.width - (count - 1) * margin.gap) / count - margin.left;
            return {
                columns: count,
                cell: Math.floor(
                    Math.min(across, box.height / (planeCount / count) - margin.top - margin.gap / 2) / side,
                ),
            };
        })
        .sort((a, b) => b.cell - a.cell);
    if (cell < 4) return [];
    const [width, height] = [margin.left + cell * side + margin.gap, margin.top + cell * side + margin.gap / 2];
    const left = box.x + (box.width - columns * width + margin.gap) / 2;
    const top = box.y + (box.height - (planeCount / columns) * height) / 2;
    const labels = bots[sight.seat].texts[1].split("\n");
    const imminent = zoneOf(sight.frame)?.imminent ?? false;
    return Array.from({ length: planeCount }, (_, number) => {
        const origin = [
            left + (number % columns) * width + margin.left,
            top + Math.floor(number / columns) * height + margin.top,
        ];
        const plane = new Plane(pen, bots[sight.seat], number, origin.map(Math.round), cell, side);
        plane.drawAxes();
        return [...plane.drawGround(labels, names, imminent), ...plane.drawMarks(sight, bots), ...plane.drawBots(bots)];
    }).flat();
}

class Plane {
    /** @param {Pen} pen @param {Bot} followed @param {number} number @param {number[]} origin @param {number} cell @param {number} side */
    constructor(pen, followed, number, origin, cell, side) {
        this.pen = pen;
        this.followed = followed;
        this.origin = origin;
        this.cell = cell;
        this.side = side;
        this.axes = [2 * number, 2 * number + 1];
        this.ground = followed.texts[0].slice(number * side * side, (number + 1) * side * side);
        this.safeties = followed.texts[2]?.slice(number * side * side) ?? "";
    }

    /** The middle of the cell with a position's two coordinates, if it is shown. @param {number[]} at */
    pointOf(at) {
        const steps = this.axes.map((axis) => at[axis] - this.followed.firstShown[axis]);
        if (steps.some((step) => step < 0 || step >= this.side)) return undefined;
        return steps.map((step, index) => this.origin[index] + (step + 0.5) * this.cell);
    }

    /** @param {number[]} at */
    contains(at) {
        return at.every((coordinate, axis) => this.axes.includes(axis) || coordinate === this.followed.at[axis]);
    }

    drawAxes() {
        const { pen, origin, cell, side, followed } = this;
        const title = `${axes[this.axes[0]]} →   ${axes[this.axes[1]]} ↓`;
        write(pen, title, origin[0] + (side * cell) / 2, origin[1] - 23, { size: 12, bold: true });
        for (let step = 0; step < side; step++)
            this.axes.forEach((axis, index) => {
                const [coordinate, along] = [followed.firstShown[axis] + step, origin[index] + (step + 0.5) * cell];
                const own = coordinate === followed.at[axis];
                const [x, y] = index === 0 ? [along, origin[1] - 7] : [origin[0] - 10, along];
                const paint =
                    safetyPaints[Number(followed.texts[3]?.[axis * side + step] ?? 0)] ?? (own ? "ink" : "faint");
                if (own || cell >= 18) write(pen, String(coordinate), x, y, { size: 10, bold: own, paint });
            });
    }

    /** @param {string[]} labels It takes those of its placed cells. @param {string[]} names @param {boolean} imminent @returns {Spot[]} */
    drawGround(labels, names, imminent) {
        const { pen, cell, followed } = this;
        return [...this.ground].map((sign, index) => {
            const at = followed.at
                .with(this.axes[0], followed.firstShown[this.axes[0]] + (index % this.side))
                .with(this.axes[1], followed.firstShown[this.axes[1]] + Math.floor(index / this.side));
            const [x, y] = /** @type {number[]} */ (this.pointOf(at));
            const matter = matters[sign];
            const [, team = "-1", label = ""] = (sign === "L" && labels.shift()?.match(/^(\S+) (.*)$/s)) || [];
            pen.beginPath();
            pen.roundRect(x - cell / 2 + 1, y - cell / 2 + 1, cell - 2, cell - 2, cell / 10);
            pen.fillStyle = colour(team === "-1" ? matter.paint : colourOf(Number(team)));
            pen.globalAlpha = team !== "-1" ? 0.4 : sign === "." ? 1 : 0.7;
            pen.fill();
            pen.globalAlpha = 1;
            pen.strokeStyle = colour("rule");
            pen.lineWidth = 1;
            if (sign === ".") pen.stroke();
            const safety = Number(this.safeties[index] ?? 0);
            markCell(pen, safety, imminent, x, y, cell);
            if (cell >= 18)
                write(pen, matter.sign ?? label, x, y - cell / 8, {
                    size: Math.min(14, Math.max(9, cell / 4)),
                    bold: !label,
                    paint: matter.ink,
                    width: cell - 6,
                });
            const steps = at.map((coordinate, axis) => coordinate - followed.at[axis]);
            const way = steps.filter(Boolean).length === 1 ? steps.findIndex((step) => Math.abs(step) === 1) : -1;
            const text = [
                at.join(" ") + (way < 0 ? "" : ` · ${axes[way]}${steps[way] > 0 ? "+" : "-"}`),
                matter.name + (team === "-1" ? "" : ` by ${names[Number(team)]}`) + (label && `: ${label}`),
                ...(safety > 0 ? [safetyNames[safety]] : []),
            ];
            return { box: boxAround(x, y, cell / 2), text };
        });
    }

    /** A mark's position is packed into its x and y, four axes each. @param {Sight} sight @param {Bot[]} bots @returns {Spot[]} */
    drawMarks({ frame, marks }, bots) {
        return (marks ? frame.effects : []).flatMap((effect) => {
            const [, , , seat, low, high, , , , text] = effect;
            const at = [low, high].flatMap((packed) => [0, 8, 16, 24].map((shift) => (packed >>> shift) & 255));
            const point = this.contains(at) && this.pointOf(at);
            if (!point) return [];
            around(this.pen, point[0], point[1], this.cell / 2, () =>
                paintMark(
                    this.pen,
                    chosenColour(
                        effect,
                        bots.map((bot) => bot.player),
                    ),
                ),
            );
            if (this.cell >= 30)
                write(this.pen, text, point[0], point[1] - this.cell / 4, {
                    size: 10,
                    halo: true,
                    width: this.cell - 8,
                });
            return [
                {
                    box: boxAround(point[0], point[1], this.cell / 2),
                    text: [`${bots[seat].name} marked it${text && ": "}${text}`],
                },
            ];
        });
    }

    /** @param {Bot[]} bots @returns {Spot[]} */
    drawBots(bots) {
        const { pen, cell, followed } = this;
        const placed = bots.flatMap((bot) => {
            const point = isShown(bot, followed.id) && this.pointOf(bot.at);
            return point ? [{ bot, point }] : [];
        });
        const radius = Math.min(0.34 * cell, 30);
        const present = placed.filter(({ bot }) => this.contains(bot.at)).sort((a, b) => deadLast(a.bot, b.bot));
        // Those who share a cell, as a killer does with its victim, stand side by side above the shadows.
        const inside = present.map(({ bot, point }) => {
            const sharers = present.filter((each) => String(each.point) === String(point));
            const place = (sharers.findIndex((each) => each.bot === bot) + 0.5) / sharers.length - 0.5;
            const size = sharers.length > 1 ? (0.48 * cell) / sharers.length : radius < 8 ? cell / 2 : radius;
            if (bot === followed) brackets(pen, point[0], point[1], cell / 2 - 2);
            return { bot, size, point: [point[0] + place * cell, point[1] - (sharers.length > 1 ? cell / 8 : 0)] };
        });
        const spots = inside.map(({ bot, size, point: [x, y] }) => {
            drawBot(pen, bot, x, y, size);
            return { box: boxAround(x, y, size), bot };
        });

        // Shadows line up along the foot of their cell.
        const small = clamp(cell / 9, 3.5, 8);
        /** @type {Map<string, number>} */
        const counts = new Map();
        for (const { bot, point } of placed.filter((each) => each.bot.alive && !this.contains(each.bot.at))) {
            const count = counts.get(String(point)) ?? 0;
            counts.set(String(point), count + 1);
            if (2.05 * small * (count + 1) > cell - 2) continue;
            const [x, y] = [point[0] - cell / 2 + 2 + small * (1.1 + 2.05 * count), point[1] + cell / 2 - small - 3];
            around(pen, x, y, small, () => paintShadow(pen, bot.player));
            if (small >= 5.5)
                write(pen, String(bot.id), x, y + 0.5, {
                    size: (bot.id < 10 ? 1.35 : 1) * small,
                    paint: colourOf(bot.player),
                    bold: true,
                });
            spots.push({ box: boxAround(x, y, small), bot });
        }

        for (const { bot, point } of inside) {
            const victim = inside.find((each) => each.bot.id === bot.victim);
            if (victim) drawBlow(pen, point, victim.point, radius);
            if (bot.damage >= 0 && cell >= 24)
                write(pen, `−${bot.damage}`, point[0] + cell / 4, point[1] - 0.36 * cell, {
                    size: 12,
                    bold: true,
                    paint: "danger",
                    halo: true,
                });
        }
        return spots;
    }
}
