/** @import { Child } from "web/common/dom.js" */
import { html } from "web/common/dom.js";

/** A line of a list, which seeks to its turn. @param {number} turn @param {number} now @param {string} style @param {Child[]} children */
export function turnLine(turn, now, style, ...children) {
    const when = html("span", { class: "when" }, String(turn));
    return html("li", { "data-turn": turn, class: `${style} ${turn === now ? "now" : ""}` }, when, ...children);
}

/** @param {HTMLElement} list @param {(turn: number) => void} seek */
export function seekOnClick(list, seek) {
    // While the match plays, a line is replaced before its click ends.
    /** @type {string | undefined} */
    let turn;
    list.addEventListener("pointerdown", ({ target }) => {
        turn = /** @type {Element} */ (target).closest("li")?.dataset.turn;
    });
    list.addEventListener("pointercancel", () => (turn = undefined));
    list.addEventListener("pointerup", ({ button }) => {
        const selecting = getSelection()?.isCollapsed === false;
        if (turn && button === 0 && !selecting) seek(Number(turn));
        turn = undefined;
    });
}
