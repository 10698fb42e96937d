import { showTip, svg, html } from "web/common/dom.js";
import { inBrief, inFull, ticks } from "web/common/numbers.js";
import { badge, colourOf, outlineOf } from "web/common/players.js";
import { onPointing } from "web/common/pointing.js";

/**
 * @typedef {object} Series
 * @property {string} name
 * @property {string} label At the end of its line.
 * @property {number} player Whose colour and shape it has.
 * @property {(number | null)[]} values One for each x.
 * @property {(number | null)[]} [errors] Drawn as a band on both sides. One that is not known has no bounds.
 */

const margin = { left: 42, top: 8, bottom: 20 };
const labelHeight = 12;
const mostInTip = 10;

/** Lines over a common x axis. It fills its element, and the pointer reads the values. */
export class Chart {
    /** @type {number[]} */
    #xs = [];
    /** @type {Series[]} */
    #series = [];
    #cursor = svg("line", { class: "cursor", x1: 0, x2: 0, y1: 0, visibility: "hidden" });
    #cursorAt = NaN;
    #right = 0;
    #element;

    /**
     * @param {HTMLElement} element
     * @param {(x: number) => string} describe The heading of the values at an x.
     * @param {(x: number) => void} [pick] For a click or a drag.
     */
    constructor(element, describe, pick) {
        this.#element = element;
        new ResizeObserver(() => this.#draw()).observe(element);
        onPointing(element, (event, pressed) => {
            const x = event.clientX - element.getBoundingClientRect().left;
            const distances = this.#xs.map((each) => Math.abs(this.#across(each) - x));
            const index = distances.indexOf(Math.min(...distances));
            if (index < 0) return;
            if (pressed) pick?.(this.#xs[index]);
            showTip([html("b", {}, describe(this.#xs[index])), ...this.#valuesAt(index)], event.clientX, event.clientY);
        });
        element.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || showTip([]));
    }

    /** @param {number[]} xs @param {Series[]} series */
    show(xs, series) {
        this.#xs = xs;
        this.#series = series;
        this.#draw();
    }

    /** @param {number} x */
    moveCursor(x) {
        this.#cursorAt = x;
        if (Number.isNaN(x) || this.#xs.length === 0) return;
        this.#cursor.setAttribute("visibility", "visible");
        this.#cursor.setAttribute("transform", `translate(${this.#across(x)})`);
    }

    /** @param {number} index */
    #valuesAt(index) {
        return this.#series
            .flatMap((each) => (each.values[index] === null ? [] : [{ ...each, value: each.values[index] }]))
            .sort((a, b) => b.value - a.value)
            .slice(0, mostInTip)
            .map(({ player, name, value }) => [badge(player, ""), `${name}: ${inFull(value)}`]);
    }

    /** @param {number} x */
    #across(x) {
        const [first, last] = [this.#xs[0], this.#xs[this.#xs.length - 1]];
        return margin.left + ((x - first) / (last - first || 1)) * (this.#right - margin.left);
    }

    #draw() {
        const { clientWidth: width, clientHeight: height } = this.#element;
        if (this.#xs.length === 0 || width === 0) return;
        const bottom = height - margin.bottom;
        this.#right = width - 16 - 7 * Math.max(0, ...this.#series.map((each) => each.label.length));
        let [low, high] = [0, 0];
        for (const { values, errors } of this.#series)
            values.forEach((value, index) => {
                // The first intervals are wide enough to flatten all the rest, so only the last one must fit.
                const error = index === values.length - 1 ? (errors?.[index] ?? 0) : 0;
                [low, high] = [Math.min(low, (value ?? 0) - error), Math.max(high, (value ?? 0) + error)];
            });
        if (high === low) high = 1;
        /** @param {number} y */
        const down = (y) => Math.max(0, Math.min(bottom, bottom - ((y - low) / (high - low)) * (bottom - margin.top)));

        const picture = svg("svg", { role: "img", "aria-label": this.#element.ariaLabel ?? "" });
        const whole = this.#series.every(({ values }) => values.every((value) => Number.isInteger(value ?? 0)));
        for (const y of ticks(low, high, (bottom - margin.top) / 26, whole ? 1 : 0))
            picture.append(
                svg("line", { class: "grid", x1: margin.left, x2: this.#right, y1: down(y), y2: down(y) }),
                svg("text", { x: margin.left - 6, y: down(y) + 4, "text-anchor": "end" }, inBrief(y)),
            );
        for (const x of ticks(this.#xs[0], this.#xs[this.#xs.length - 1], (this.#right - margin.left) / 60, 1))
            picture.append(svg("text", { x: this.#across(x), y: height - 4, "text-anchor": "middle" }, inBrief(x)));
        picture.append(...this.#lines(down, bottom), this.#cursor);
        this.#cursor.setAttribute("y2", String(bottom));
        this.moveCursor(this.#cursorAt);
        this.#element.replaceChildren(picture);
    }

    /** @param {(y: number) => number} down @param {number} bottom */
    #lines(down, bottom) {
        const shapes = [];
        const ends = [];
        for (const { values, errors, player, label } of this.#series) {
            const known = values.flatMap((y, index) =>
                y === null
                    ? []
                    : [{ x: this.#across(this.#xs[index]), y, error: errors?.[index] ?? Number.MAX_SAFE_INTEGER }],
            );
            const last = known.at(-1);
            if (!last) continue;
            /** @param {number} side */
            const points = (side) =>
                known.map(({ x, y, error }) => `${x.toFixed(1)},${down(y + side * error).toFixed(1)}`);
            const paint = `var(--${colourOf(player)})`;
            if (errors)
                shapes.push(
                    svg("polygon", {
                        class: "band",
                        fill: paint,
                        points: [...points(1), ...points(-1).reverse()].join(" "),
                    }),
                );
            shapes.push(
                svg("polyline", { class: "line", stroke: paint, points: points(0).join(" ") }),
                svg("path", {
                    d: outlineOf(player),
                    fill: paint,
                    transform: `translate(${last.x} ${down(last.y)}) scale(4)`,
                }),
            );
            ends.push({ y: down(last.y), label, paint });
        }
        // Labels are pushed apart downwards, and then back up from the axis.
        ends.sort((a, b) => a.y - b.y).splice(Math.floor(bottom / labelHeight));
        for (let index = 1; index < ends.length; index++)
            ends[index].y = Math.max(ends[index].y, ends[index - 1].y + labelHeight);
        ends.reverse().forEach(({ y, label, paint }, index) => {
            const place = { x: this.#right + 9, y: Math.min(y, bottom - index * labelHeight) + 4 };
            shapes.push(svg("text", { ...place, style: `fill: ${paint}; font-weight: bold` }, label));
        });
        return shapes;
    }
}
