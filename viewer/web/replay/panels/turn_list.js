/** @import { Child } from "web/common/dom.js" */
import { html } from "web/common/dom.js";

/** @type {WeakMap<Element, () => void>} */
const actions = new WeakMap();

/** A line of a list. @param {number} turn @param {number} now @param {string} style @param {() => void} onClick @param {Child[]} children */
export function turnLine(turn, now, style, onClick, ...children) {
    const when = html("span", { class: "when" }, String(turn));
    const line = html("li", { "data-turn": turn, class: `${style} ${turn === now ? "now" : ""}` }, when, ...children);
    actions.set(line, onClick);
    return line;
}

/** While the match plays, a line is replaced before its click ends. So its list listens. @param {HTMLElement} list */
export function listenToLines(list) {
    /** @type {(() => void) | undefined} */
    let action;
    list.addEventListener("pointerdown", ({ target }) => {
        action = actions.get(/** @type {Element} */ (target).closest("li") ?? list);
    });
    list.addEventListener("pointercancel", () => (action = undefined));
    list.addEventListener("pointerup", ({ button }) => {
        const selecting = getSelection()?.isCollapsed === false;
        if (button === 0 && !selecting) action?.();
        action = undefined;
    });
}
