/** @import { Board, Box, Fact, Frame, Head, LegendEntry, Pen, Piece, Sight } from "web/replay/types.js" */
/** @import { Spot } from "web/replay/eight_d/bots.js" */
import { html } from "web/common/dom.js";
import { counted, inFull } from "web/common/numbers.js";
import { badge } from "web/common/players.js";
import { Camera } from "web/replay/camera.js";
import { holds, line } from "web/replay/canvas.js";
import { legendOfEffects } from "web/replay/effects.js";
import { axes, botOf, botsOf } from "web/replay/eight_d/bots.js";
import { drawOverview, paintFight } from "web/replay/eight_d/overview.js";
import { drawPlanes, paintShadow } from "web/replay/eight_d/planes.js";
import { drawZone, legendOfZone } from "web/replay/eight_d/zone.js";
import { paintShape } from "web/replay/shapes.js";

/** The overview, the planes through the followed bot, or both. @implements {Board} */
export class EightDBoard {
    views = ["Both", "Overview", "Planes"];
    #view = "Both";
    #head;
    #camera = new Camera();
    /** @type {Spot[]} */
    #spots = [];

    /** @param {Head} head */
    constructor(head) {
        this.#head = head;
    }

    aspect = () => 1.65;
    zoomed = () => this.#camera.zoomed;
    centre = () => this.#camera.reset();
    /** @type {Board["zoom"]} */
    zoom = (factor, x, y) => this.#camera.zoom(factor, x, y);
    /** @type {Board["pan"]} */
    pan = (across, down) => this.#camera.pan(across, down);
    /** @param {Piece} piece */
    nameOf = (piece) => `${piece.name} (${this.#head.names[piece.player]})`;

    /** @param {number} index */
    setView(index) {
        this.#view = this.views[index];
    }

    /** @param {Pen} pen @param {Box} whole @param {Sight} sight */
    draw(pen, whole, sight) {
        const box = drawZone(pen, whole, sight.frame, axes);
        const bots = botsOf(sight.frame);
        const [overview, planes] = this.#view === "Both" ? split(box) : [box, box];
        this.#spots = [
            ...(this.#view === "Planes" ? [] : drawOverview(pen, overview, this.#camera, bots, sight)),
            ...(this.#view === "Overview" ? [] : drawPlanes(pen, planes, bots, sight, this.#head.names)),
        ];
    }

    /** @param {number} x @param {number} y @param {Sight} sight */
    inspect(x, y, { frame, seat }) {
        const spots = this.#spots.filter(({ box }) => holds(box, x, y));
        const bot = spots.findLast((spot) => spot.bot)?.bot;
        if (!bot) return { lines: spots.flatMap((spot) => spot.text ?? []) };
        const followed = botsOf(frame)[seat];
        const lines = [
            [badge(bot.player, ""), html("b", {}, this.nameOf(bot))],
            ...this.factsOf(bot, frame).map(([name, text]) => [html("span", { class: "faint" }, name), ` ${text}`]),
            bot.id !== seat && seat in bot.stepsTo && `${counted(bot.stepsTo[seat], "step")} from ${followed.name}`,
        ];
        return { lines, piece: bot };
    }

    /** @param {Piece} piece @param {Frame} frame @returns {Fact[]} */
    factsOf(piece, frame) {
        const bot = botOf(piece);
        const enemy = frame.pieces.get(bot.nearestEnemy);
        /** @type {Fact[]} */
        const facts = [
            bot.alive
                ? ["health", inFull(bot.health) + (bot.charged ? ", and a damage bonus" : "")]
                : ["out", `since turn ${bot.leftOn}${bot.burnedToDeath ? ", by burning" : ""}`],
            ["at", bot.at.map((coordinate, axis) => axes[axis] + coordinate).join(" ")],
        ];
        if (bot.alive && bot.texts[4]) facts.push(["zone", bot.texts[4]]);
        if (bot.alive && enemy)
            facts.push(["nearest enemy", `${botOf(enemy).name}, ${counted(bot.stepsToEnemy, "step")}`]);
        return facts;
    }

    /** @param {Sight} sight */
    choose = ({ frame }) => frame.pieces.get(frame.focus ?? NaN);

    /** @param {Frame} frame @returns {LegendEntry[]} */
    legend(frame) {
        return [
            ["a bot; the ring is its health", (pen) => paintShape(pen, "unit", "player-0")],
            ["a bot off this plane", (pen) => paintShadow(pen, 0)],
            ["filled", (pen) => paintShape(pen, "tile", "wall")],
            ["nearest enemy", (pen) => [-1, 0, 1].forEach((x) => line(pen, "faint", 0.25, x - 0.1, 0, x + 0.1, 0))],
            ["fighting", paintFight],
            ["died", (pen) => paintShape(pen, "cross", "player-0")],
            ...legendOfZone(frame),
            ...legendOfEffects(this.#head.effectKinds),
        ];
    }
}

/** The overview's box and the planes'. These go beside it in a square, or below it. @param {Box} box @returns {Box[]} */
function split(box) {
    const gap = 10;
    if (box.width > 1.7 * box.height) {
        const width = Math.min(box.height - 20, 0.54 * box.width);
        return [
            { ...box, width: box.width - width - gap },
            { ...box, x: box.width - width, width },
        ];
    }
    const height =
        box.height > 1.3 * box.width
            ? Math.min(box.width + 24, 0.62 * box.height)
            : Math.min(box.width / 4 + 8, box.height / 2);
    return [
        { ...box, height: box.height - height - gap },
        { ...box, y: box.height - height, height },
    ];
}
