// Making elements. A string is only ever appended as text, so nothing that a bot wrote can become markup.

/** @typedef {Node | string | null | undefined | false} Child */
/** @typedef {Record<string, string | number | boolean>} Attributes */

/**
 * @template {Element} T
 * @param {T} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function filled(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    for (const child of children) if (child) element.append(child);
    return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
    return filled(document.createElement(tag), attributes, children);
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
    return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} id */
export function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} path On a square of 16. */
export function icon(path) {
    return svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: path }));
}

/**
 * A row of buttons of which one is pressed.
 * @param {HTMLElement} parent
 * @param {string[]} names
 * @param {(index: number) => void} choose
 * @returns {(index: number) => void} Presses one.
 */
export function tabs(parent, names, choose) {
    const buttons = names.map((name, index) => html("button", { "aria-pressed": index === 0 }, name));
    /** @param {number} chosen */
    const press = (chosen) => {
        buttons.forEach((button, index) => button.setAttribute("aria-pressed", String(index === chosen)));
        choose(chosen);
    };
    buttons.forEach((button, index) => button.addEventListener("click", () => press(index)));
    if (names.length > 1) parent.append(...buttons);
    return press;
}

const tip = document.body.appendChild(html("div", { id: "tip", class: "tip", role: "tooltip", hidden: true }));

/**
 * Shows lines beside a point of the window. With no lines, it hides them.
 * @param {(Child | Child[])[]} lines
 */
export function showTip(lines, x = 0, y = 0) {
    tip.replaceChildren(...lines.filter(Boolean).map((line) => html("div", {}, ...[line].flat())));
    tip.hidden = !tip.firstChild;
    if (tip.hidden) return;
    const gap = 16;
    /** @type {(at: number, size: number, room: number) => string} */
    const beside = (at, size, room) => `${at + gap + size < room ? at + gap : Math.max(2, at - gap - size)}px`;
    tip.style.left = tip.style.top = "0";
    const { offsetWidth, offsetHeight } = tip;
    tip.style.left = beside(x, offsetWidth, innerWidth);
    tip.style.top = beside(y, offsetHeight, innerHeight);
}
addEventListener("scroll", () => showTip([]));
addEventListener("pointerdown", () => showTip([]), { capture: true });
