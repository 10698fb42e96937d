// Light or dark: as the system has it, until the reader chooses. The choice holds for all pages of a site.

import { html, icon } from "web/common/dom.js";

const system = matchMedia("(prefers-color-scheme: dark)");
/** @type {Map<string, string>} */
const colours = new Map();

/** @param {boolean} dark */
function setTheme(dark) {
    document.documentElement.dataset.theme = dark ? "dark" : "light";
    colours.clear();
    dispatchEvent(new Event("themechange"));
}

/** A browser may refuse a page its storage. @param {string} [theme] A new choice. */
function chosenTheme(theme) {
    try {
        if (theme) localStorage.setItem("arena-theme", theme);
        return localStorage.getItem("arena-theme");
    } catch {
        return null;
    }
}

const followChoice = () => setTheme((chosenTheme() ?? (system.matches ? "dark" : "light")) === "dark");
followChoice();
system.addEventListener("change", followChoice);

export function themeButton() {
    const label = "Switch between light and dark";
    const halfDisc = "M8 1a7 7 0 0 0 0 14A7 7 0 0 0 8 1zm0 1.5a5.5 5.5 0 0 1 0 11z";
    const button = html("button", { id: "theme", title: label, "aria-label": label }, icon(halfDisc));
    button.addEventListener("click", () => {
        const dark = document.documentElement.dataset.theme !== "dark";
        chosenTheme(dark ? "dark" : "light");
        setTheme(dark);
    });
    return button;
}

/**
 * A canvas cannot read the variables of page.css by itself.
 * @param {string} name One of them, or "#rrggbb".
 */
export function colour(name) {
    if (name.startsWith("#")) return name;
    if (!colours.has(name)) colours.set(name, getComputedStyle(document.body).getPropertyValue(`--${name}`).trim());
    return colours.get(name) ?? "";
}

/** @param {string} name */
export function channels(name) {
    return [1, 3, 5].map((start) => parseInt(colour(name).slice(start, start + 2), 16));
}
