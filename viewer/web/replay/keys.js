// The keys, which are the terminal's.

/** @import { Head, Sight } from "web/replay/types.js" */
/** @import { Following } from "web/replay/following.js" */
/** @import { Playback } from "web/replay/playback.js" */
/** @import { Stage } from "web/replay/stage.js" */
import { byId, html } from "web/common/dom.js";
import { speeds } from "web/replay/playback.js";
import { goToEvent } from "web/replay/transport.js";

const shortJump = 10;
const panPixels = 80;
/** @type {Record<string, string>} */
const synonyms = { " ": "space", "=": "+", _: "-", "{": "PageUp", "}": "PageDown", "<": "Home", ">": "End" };
/** @type {Record<string, string>} */
const captions = {
    PageUp: "page up",
    PageDown: "page down",
    Escape: "escape",
    Home: "home",
    End: "end",
    ArrowLeft: "←",
    ArrowRight: "→",
    ArrowUp: "↑",
    ArrowDown: "↓",
};

/** @param {Head} head @param {Sight} sight @param {Playback} playback @param {Stage} stage @param {Following} following */
export function bindKeys(head, sight, playback, stage, following) {
    const help = /** @type {HTMLDialogElement} */ (byId("help"));
    const longJump = Math.max(2 * shortJump, Math.floor(playback.lastTurn / 10));
    /** Tab follows pieces wherever the focus is, unless Escape has given it to the browser. */
    let roaming = false;
    addEventListener("pointerdown", () => (roaming = false));
    /** @param {number} turns */
    const jump = (turns) => () => playback.seek(playback.turn + turns);
    /** @type {[string, Record<string, () => void>][]} */
    const groups = [
        ["Play or pause", { space: () => playback.toggle() }],
        [
            "One turn back or on",
            {
                ",": () => playback.stopAt(playback.turn - 1),
                ".": () => playback.stopAt(playback.turn + (playback.playing ? 0 : 1)),
            },
        ],
        [
            "The previous or the next event",
            { E: () => goToEvent(head, playback, -1), e: () => goToEvent(head, playback, 1) },
        ],
        [
            "The same for deaths, faults and other major events",
            { F: () => goToEvent(head, playback, -1, 2), f: () => goToEvent(head, playback, 1, 2) },
        ],
        ["Ten turns back or on", { "[": jump(-shortJump), "]": jump(shortJump) }],
        ["A tenth of the match", { PageUp: jump(-longJump), PageDown: jump(longJump) }],
        ["The start or the end", { Home: jump(-Infinity), End: jump(Infinity) }],
        ["Type a turn to go to", { g: () => byId("turn").focus() }],
        [
            "Faster or slower",
            {
                "+": () => playback.setSpeed(speeds.find((speed) => speed > playback.speed) ?? playback.speed),
                "-": () => playback.setSpeed(speeds.findLast((speed) => speed < playback.speed) ?? playback.speed),
            },
        ],
        // A digit has a line of its own, since an object lists it before its other keys.
        ["Fastest", { 0: () => playback.setSpeed(speeds[speeds.length - 1]) }],
        [
            "Follow the next or the previous piece",
            { tab: () => following.neighbour(1), "shift-tab": () => following.neighbour(-1) },
        ],
        ["Let tab move through the page's controls, or follow pieces again", { Escape: () => (roaming = !roaming) }],
        [
            "Follow the next player, this one's first piece, or its newest",
            {
                t: () => following.player(head.seating[sight.seat] + 1),
                m: () => following.player(head.seating[sight.seat]),
                n: () => following.newest(),
            },
        ],
        ["In 8D, follow the fighting or stay with this bot", { a: () => following.togglePin() }],
        ["Give the followed bot's panel more room", { x: () => byId("side").classList.toggle("enlarged") }],
        ["Hide or show the bots' marks", { k: () => byId("marks").click() }],
        ["Change the view", { v: () => stage.nextView() }],
        ["Zoom in or out, as the wheel does", { z: () => stage.zoom(1.5), Z: () => stage.zoom(1 / 1.5) }],
        [
            "Pan, as dragging does",
            {
                ArrowLeft: () => stage.pan(panPixels, 0),
                ArrowRight: () => stage.pan(-panPixels, 0),
                ArrowUp: () => stage.pan(0, panPixels),
                ArrowDown: () => stage.pan(0, -panPixels),
            },
        ],
        ["Undo zooming and panning", { c: () => stage.centre() }],
        ["This list", { "?": () => (help.open ? help.close() : help.showModal()) }],
    ];
    for (const [meaning, keys] of groups)
        byId("keys").append(
            html("dt", {}, ...Object.keys(keys).map((key) => html("kbd", {}, captions[key] ?? key))),
            html("dd", {}, meaning),
        );
    byId("help-button").addEventListener("click", () => help.showModal());

    const actions = new Map(groups.flatMap(([, keys]) => Object.entries(keys)));
    addEventListener("keydown", (event) => {
        const target = /** @type {HTMLElement} */ (event.target);
        const key = event.key === "Tab" ? `${event.shiftKey ? "shift-" : ""}tab` : (synonyms[event.key] ?? event.key);
        if (isTheBrowsers(event, key, target, roaming) || (help.open && key !== "?") || !actions.has(key)) return;
        event.preventDefault();
        if (key === "g") roaming = false;
        if (key.endsWith("tab") && target !== stage.canvas) target.blur();
        actions.get(key)?.();
    });
    // A button that was clicked must not keep the space bar.
    addEventListener(
        "click",
        ({ target, detail }) => detail > 0 && /** @type {Element} */ (target).closest("button")?.blur(),
    );
}

/** Someone without a mouse needs these keys to get around the page. @param {KeyboardEvent} event @param {string} key @param {HTMLElement} target @param {boolean} roaming */
function isTheBrowsers(event, key, target, roaming) {
    if (event.metaKey || event.ctrlKey !== event.altKey) return true;
    if (key.endsWith("tab")) return roaming;
    if (target.id === "turn") return true;
    if (key.startsWith("Arrow")) return target.matches("input, select");
    return key === "space" && target.matches("button");
}
