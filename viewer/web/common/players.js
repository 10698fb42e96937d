// Players differ by letter and shape as well as by colour.

import { html, svg } from "web/common/dom.js";

const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789&%";
const colourCount = 8;

/** Paths around the origin, within a radius of about 1: a disc, a square, a diamond, a triangle and a hexagon. */
const outlines = [
    "M1 0A1 1 0 0 1-1 0A1 1 0 0 1 1 0Z",
    "M-.88-.88H.88V.88H-.88Z",
    "M0-1.18L1.18 0L0 1.18L-1.18 0Z",
    "M0-1.2L1.2 .9H-1.2Z",
    "M-1.1 0L-.55-.95H.55L1.1 0L.55 .95H-.55Z",
];

/** @param {number} player */
export const letterOf = (player) => letters[player % letters.length];

/** The name of a variable of page.css. @param {number} player */
export const colourOf = (player) => `player-${player % colourCount}`;

/** @param {number} player */
export const outlineOf = (player) => outlines[player % outlines.length];

/** @param {number} player */
export function badge(player, label = letterOf(player)) {
    return svg(
        "svg",
        { class: "badge", viewBox: "-9 -9 18 18", "aria-hidden": true },
        svg("path", { d: outlineOf(player), transform: "scale(8)", fill: `var(--${colourOf(player)})` }),
        label && svg("text", { y: player % outlines.length === 3 ? 5.5 : 3.6 }, label),
    );
}

/** Names may differ anywhere, so no page shortens one. It wraps, between its words if it can. @param {string} name */
export const wrappable = (name) =>
    html("span", {}, ...name.split(/(?<=[_/.:])/).flatMap((word) => [word, html("wbr")]));

/** Says whom the letters in a chart stand for. @param {string[]} names */
export const keyOf = (names) =>
    html("div", { class: "key" }, ...names.map((name, player) => html("span", {}, badge(player), wrappable(name))));
