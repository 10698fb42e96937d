/** @import { Board, Box, Effect, Fact, Frame, Head, LegendEntry, Pen, Piece, Sight } from "web/replay/types.js" */
import { html } from "web/common/dom.js";
import { clamp, inFull, signed, wrap } from "web/common/numbers.js";
import { badge, colourOf, letterOf } from "web/common/players.js";
import { colour } from "web/common/theme.js";
import { Camera } from "web/replay/camera.js";
import { around, brackets, holds, Labels, line, within, write } from "web/replay/canvas.js";
import {
    chosenColour,
    isBots,
    kinds,
    legendOfEffects,
    paintBlast,
    paintCollision,
    paintMark,
} from "web/replay/effects.js";
import { drawCells, heatOf, paintOf } from "web/replay/grid/cells.js";
import { CloseUp } from "web/replay/grid/close_up.js";
import { landmarks, paintShape } from "web/replay/shapes.js";

const leastLandmarkRadius = 6;
/** A smaller piece could not show how full it is. */
const leastGaugeRadius = 3.5;
/** Pixels to a cell, from which on every gain and loss is written out. */
const leastScaleForGains = 14;

/** A flat board of square cells, drawn by the looks that its game declares. @implements {Board} */
export class GridBoard {
    #head;
    #camera = new Camera();
    /** @type {CloseUp | undefined} */
    #closeUp;

    /** @param {Head} head */
    constructor(head) {
        this.#head = head;
        this.views = head.style.pieces.length > 0 ? ["Board", "Close-up"] : ["Board"];
    }

    /** @param {Frame} frame */
    aspect = (frame) => clamp(frame.height / frame.width || 1, 0.4, 1.4);
    zoomed = () => this.#camera.zoomed;
    adrift = () => this.#closeUp?.adrift ?? false;
    refollow = () => this.#closeUp?.refollow();
    centre = () => this.setView(this.#closeUp ? 1 : 0);

    /** @param {number} index */
    setView(index) {
        this.#camera.reset();
        this.#closeUp = index === 1 ? new CloseUp(this.#camera) : undefined;
    }

    /** @param {number} factor @param {number} x @param {number} y */
    zoom(factor, x, y) {
        this.#camera.zoom(factor, x, y);
    }

    /** @param {number} across @param {number} down */
    pan(across, down) {
        this.#camera.pan(across, down);
        this.#closeUp?.afterPan();
    }

    /** @param {Pen} pen @param {Box} box @param {Sight} sight */
    draw(pen, box, sight) {
        const { frame } = sight;
        if (frame.cells.length === 0)
            return write(pen, "There is no picture yet.", box.width / 2, box.height / 2, { size: 14, paint: "faint" });
        const camera = this.#camera;
        const gone = sight.lastSeen && sight.lastSeen.turn < frame.turn ? sight.lastSeen.piece : undefined;
        const followed = frame.pieces.get(sight.piece ?? NaN) ?? gone;
        camera.frame(box, frame.width, frame.height);
        const subject = followed ?? [...frame.pieces.values()].find((piece) => piece.seat === sight.seat);
        if (subject) this.#closeUp?.follow(box, placeOf(subject, sight));
        const { scale, left, top } = camera;
        pen.canvas.dataset.grid = `${left} ${top} ${scale}`;

        drawCells(pen, camera, box, frame, this.#head.style);
        const effects = frame.effects.filter(([, kind]) => sight.marks || !isBots(kind));
        within(pen, { x: left, y: top, width: frame.width * scale, height: frame.height * scale }, () => {
            for (const effect of effects) this.#drawEffect(pen, effect, frame);
        });
        const reach = { x: -scale, y: -scale, width: box.width + 2 * scale, height: box.height + 2 * scale };
        const visible = [...frame.pieces.values()].filter((piece) =>
            holds(reach, ...this.#pixelOf(...placeOf(piece, sight))),
        );
        // A building lies under what stands on it, and a leader above the crowd.
        /** @param {Piece} piece */
        const layer = ({ look }) => (look.shape === "leader" ? 2 : landmarks.has(look.shape) ? 0 : 1);
        for (const piece of visible.sort((a, b) => layer(a) - layer(b))) this.#drawPiece(pen, piece, sight);
        pen.globalAlpha = gone ? 0.45 : 1;
        if (followed) brackets(pen, ...this.#pixelOf(...placeOf(followed, sight)), Math.max(0.75 * scale, 12));
        pen.globalAlpha = 1;
        this.#drawLabels(new Labels(pen, box), effects, sight);
    }

    /** @param {number} x @param {number} y @returns {[number, number]} */
    #pixelOf(x, y) {
        return [this.#camera.left + x * this.#camera.scale, this.#camera.top + y * this.#camera.scale];
    }

    /** @param {Effect} effect @param {Frame} frame @returns {[number, number]} */
    #cellOf([, , , , x, y], frame) {
        return this.#head.style.wraps ? [wrap(x, frame.width), wrap(y, frame.height)] : [x, y];
    }

    /** @param {Pen} pen @param {Piece} piece @param {Sight} sight */
    #drawPiece(pen, piece, sight) {
        const { look, player } = piece;
        const [x, y] = this.#pixelOf(...placeOf(piece, sight));
        const scale = this.#camera.scale;
        const isLandmark = landmarks.has(look.shape);
        const radius = Math.max(scale / 2, isLandmark ? leastLandmarkRadius : look.full ? leastGaugeRadius : 2.2);
        const before = stepFrom(piece, sight);
        if (before && scale >= 10) {
            pen.globalAlpha = 0.45;
            line(pen, colourOf(player), scale / 7, x, y, ...this.#pixelOf(before.x + 0.5, before.y + 0.5));
            pen.globalAlpha = 1;
        }
        const share = look.full ? piece.numbers[0] / look.full : undefined;
        around(pen, x, y, radius, () => paintShape(pen, look.shape, paintOf(look, player), player, share));
        if (isLandmark) write(pen, letterOf(player), x, y + 0.5, { size: 1.35 * radius, bold: true, paint: "ground" });
    }

    /** @param {Pen} pen @param {Effect} effect @param {Frame} frame */
    #drawEffect(pen, effect, frame) {
        const [born, kind, turns, , , , across, down, amount] = effect;
        if (kind === kinds.speech || kind === kinds.gain) return;
        const age = (frame.turn - born) / turns;
        const scale = this.#camera.scale;
        const [cellX, cellY] = this.#cellOf(effect, frame);
        // On a torus, what reaches over an edge comes in at the other.
        const reach =
            kind === kinds.blast ? amount + 1 : kind === kinds.line ? Math.max(Math.abs(across), Math.abs(down)) : 0;
        /** @type {(at: number, size: number) => number[]} */
        const copies = (at, size) =>
            (this.#head.style.wraps ? [at - size, at, at + size] : [at]).filter(
                (each) => each + reach >= 0 && each - reach < size,
            );
        pen.globalAlpha = turns <= 2 ? 1 : (1 - age) ** (isBots(kind) ? 2 : 1);
        for (const column of copies(cellX, frame.width))
            for (const row of copies(cellY, frame.height)) {
                const [x, y] = this.#pixelOf(column + 0.5, row + 0.5);
                if (kind === kinds.mark)
                    around(pen, x, y, scale / 2, () => paintMark(pen, chosenColour(effect, this.#head.seating)));
                if (kind === kinds.line)
                    line(
                        pen,
                        chosenColour(effect, this.#head.seating),
                        Math.max(1, scale / 12),
                        x,
                        y,
                        x + across * scale,
                        y + down * scale,
                    );
                if (kind === kinds.blast) around(pen, x, y, (amount + 0.5) * scale, () => paintBlast(pen, age));
                if (kind === kinds.collision) around(pen, x, y, Math.max(scale / 2, 4), () => paintCollision(pen, age));
                if (kind === kinds.stun) around(pen, x, y, scale / 2.6, () => paintShape(pen, "cross", "ink"));
            }
        pen.globalAlpha = 1;
    }

    /** @param {Labels} labels @param {Effect[]} effects @param {Sight} sight */
    #drawLabels(labels, effects, sight) {
        const scale = this.#camera.scale;
        const above = Math.max(scale / 2, leastLandmarkRadius) + 9;
        for (const piece of sight.marks ? sight.frame.pieces.values() : []) {
            const status = piece.texts[piece.look.texts.indexOf("status")];
            const [x, y] = this.#pixelOf(...placeOf(piece, sight));
            if (status && (piece.id === sight.piece || landmarks.has(piece.look.shape)))
                labels.add(status, x, y + above + 4, colourOf(piece.player), true);
        }
        for (const effect of effects.toReversed()) {
            const [, kind, , , , , , , amount, text] = effect;
            const [column, row] = this.#cellOf(effect, sight.frame);
            const [x, y] = this.#pixelOf(column + 0.5, row + 0.5);
            if (kind === kinds.speech) labels.add(`“${text}”`, x, y - above, "ink");
            if (kind === kinds.mark && text) labels.add(text, x, y - above, "ink");
            if (kind === kinds.gain && scale >= leastScaleForGains)
                labels.add(signed(amount), x, y - above, amount < 0 ? "danger" : "good", true);
        }
    }

    /** @param {number} x @param {number} y @param {Sight} sight */
    inspect(x, y, { frame }) {
        const { scale, left, top } = this.#camera;
        const [exactX, exactY] = [(x - left) / scale, (y - top) / scale];
        const [column, row] = [Math.floor(exactX), Math.floor(exactY)];
        if (!holds({ x: 0, y: 0, width: frame.width, height: frame.height }, column, row)) return { lines: [] };
        const { style, names, seating } = this.#head;
        const value = frame.cells[row * frame.width + column];
        const look = style.cells[value];
        const ground = style.amount
            ? `${inFull(value)} ${style.amount}`
            : [names[look.player], look.name || look.sign].filter(Boolean).join(" ");
        const pieces = [...frame.pieces.values()];
        const here = pieces.filter((piece) => piece.x === column && piece.y === row);
        // A small piece is hard to hit, so a click beside it counts.
        /** @param {Piece} piece */
        const distance = (piece) => Math.hypot(piece.x + 0.5 - exactX, piece.y + 0.5 - exactY) * scale;
        const nearest = pieces.filter((piece) => distance(piece) < 12).sort((a, b) => distance(a) - distance(b))[0];
        const marks = frame.effects.filter(
            (effect) => effect[1] === kinds.mark && String(this.#cellOf(effect, frame)) === `${column},${row}`,
        );
        const lines = [
            [html("span", { class: "faint" }, `${column}, ${row}`), ground && ` · ${ground}`],
            ...here.flatMap((piece) => [
                [badge(piece.player), html("b", {}, this.nameOf(piece))],
                ...this.factsOf(piece)
                    .slice(1)
                    .map(([name, text]) => [html("span", { class: "faint" }, name), ` ${text}`]),
            ]),
            ...marks
                .slice(-3)
                .map(
                    ([turn, , , seat, , , , , , text]) =>
                        `${names[seating[seat]]} marked it in turn ${turn}${text && ": "}${text}`,
                ),
            ...frame.events
                .filter(([, , , , atX, atY]) => atX === column && atY === row)
                .filter(([turn]) => turn === frame.turn)
                .slice(-4)
                .map(([, , , text]) => text),
        ];
        return { lines, piece: here.at(-1) ?? nearest };
    }

    /** @param {Piece} piece */
    nameOf = (piece) => `${this.#head.names[piece.player]} ${piece.name}`;

    /** @param {Piece} piece @returns {Fact[]} */
    factsOf({ look, x, y, numbers, texts }) {
        /** @type {Fact[]} */
        const facts = [["at", `${x}, ${y}`]];
        look.numbers.forEach((name, index) => name && facts.push([name, inFull(numbers[index])]));
        look.texts.forEach((name, index) => name && texts[index] && facts.push([name, texts[index]]));
        return facts;
    }

    legend() {
        const { style, effectKinds } = this.#head;
        /** @type {Map<string, LegendEntry[1]>} */
        const entries = new Map();
        if (style.amount) entries.set(`${style.amount}, from 0 to ${inFull(style.fullAmount)} or more`, paintHeatScale);
        for (const look of [...style.pieces, ...style.cells])
            if (look.name && look.shape !== "none" && !entries.has(look.name))
                entries.set(look.name, (pen) =>
                    paintShape(pen, look.shape, paintOf(look), look.player, look.full ? 0.5 : undefined),
                );
        return [...entries, ...legendOfEffects(effectKinds)];
    }
}

/** @param {Pen} pen */
function paintHeatScale(pen) {
    pen.fillStyle = colour("heat");
    for (let step = 0; step < 4; step++) {
        pen.globalAlpha = heatOf((step + 0.5) / 3.5);
        pen.fillRect(0.65 * step - 1.3, -1, 0.65, 2);
    }
}

/** The piece a turn ago, if it has come from the next cell. @param {Piece} piece @param {Sight} sight */
function stepFrom(piece, { previous }) {
    const before = previous.pieces.get(piece.id);
    return before && Math.max(Math.abs(before.x - piece.x), Math.abs(before.y - piece.y)) === 1 ? before : undefined;
}

/** Its middle, on its way from the last turn's cell. @param {Piece} piece @param {Sight} sight @returns {[number, number]} */
function placeOf(piece, sight) {
    const { x, y } = stepFrom(piece, sight) ?? piece;
    return [x + (piece.x - x) * sight.glide + 0.5, y + (piece.y - y) * sight.glide + 0.5];
}
