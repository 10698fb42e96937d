// The bar at the foot of the page: the buttons, the timeline with the turns that had events, the turn and the speed.

/** @import { Head } from "web/replay/types.js" */
/** @import { Playback } from "web/replay/playback.js" */
import { byId, html, icon } from "web/common/dom.js";
import { inFull } from "web/common/numbers.js";
import { colourOf } from "web/common/players.js";
import { onPointing } from "web/common/pointing.js";
import { colour } from "web/common/theme.js";
import { freshPen } from "web/replay/canvas.js";
import { speeds } from "web/replay/playback.js";

const icons = {
    start: "M2 3h2v10H2zM9 3v10L4 8zm5 0v10L9 8z",
    "previous-event": "M1 8l5-4.5v9zM11.5 4.5l3.5 3.5-3.5 3.5L8 8z",
    back: "M10 3v10L3 8zM11.5 3h2v10h-2z",
    play: "M4 2v12l10-6z",
    pause: "M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z",
    forward: "M6 3v10l7-5zM2.5 3h2v10h-2z",
    "next-event": "M15 8l-5-4.5v9zM4.5 4.5L8 8l-3.5 3.5L1 8z",
    end: "M12 3h2v10h-2zM7 3v10l5-5zM2 3v10l5-5z",
};

/** @param {Head} head @param {Playback} playback @param {number} way 1 or -1. */
export function goToEvent({ highlights }, playback, way, leastWeight = 1) {
    /** @param {number[]} highlight */
    const lies = ([turn, weight]) => weight >= leastWeight && Math.sign(turn - playback.turn) === way;
    playback.stopAt((way > 0 ? highlights.find(lies) : highlights.findLast(lies))?.[0] ?? playback.turn);
}

/** @param {Head} head @param {Playback} playback @returns {() => void} Brings it up to date. */
export function transport(head, playback) {
    /** @type {[keyof icons, string, () => void][]} */
    const buttons = [
        ["start", "The start (home)", () => playback.seek(0)],
        ["previous-event", "The previous event (E)", () => goToEvent(head, playback, -1)],
        ["back", "One turn back (,)", () => playback.stopAt(playback.turn - 1)],
        ["play", "Play or pause (space)", () => playback.toggle()],
        ["forward", "One turn on (.)", () => playback.stopAt(playback.turn + 1)],
        ["next-event", "The next event (e)", () => goToEvent(head, playback, 1)],
        ["end", "The end (end)", () => playback.seek(playback.lastTurn)],
    ];
    for (const [id, title, act] of buttons)
        byId("buttons")
            .appendChild(html("button", { id, title, "aria-label": title }, icon(icons[id])))
            .addEventListener("click", act);

    const slider = /** @type {HTMLInputElement} */ (byId("slider"));
    slider.max = String(playback.lastTurn);
    slider.addEventListener("input", () => playback.seek(slider.valueAsNumber));
    // The slider itself is for the keyboard, since it would seek under a finger that is about to scroll.
    onPointing(byId("timeline"), ({ clientX }, pressed) => {
        if (!pressed) return;
        const { left, width } = byId("highlights").getBoundingClientRect();
        playback.seek((playback.lastTurn * (clientX - left)) / width);
    });
    byId("timeline").addEventListener("click", () => slider.focus({ preventScroll: true }));

    const turn = /** @type {HTMLInputElement} */ (byId("turn"));
    turn.style.width = `calc(${String(playback.lastTurn).length + 0.5}ch + 16px)`;
    byId("last-turn").textContent = `of ${inFull(playback.lastTurn)}`;
    turn.addEventListener("focus", () => {
        playback.stopAt(playback.turn);
        turn.select();
    });
    turn.addEventListener("keydown", ({ key }) => {
        if (key === "Escape") turn.value = "";
        if (key === "Escape" || key === "Enter") turn.blur();
    });
    turn.addEventListener("blur", () =>
        playback.seek(/^\s*\d+\s*$/.test(turn.value) ? Number(turn.value) : playback.turn),
    );

    const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
    const choices = [...new Set([...speeds, head.speed])].sort((a, b) => a - b);
    speed.append(...choices.map((each) => html("option", { value: each }, `${each}/s`)));
    speed.addEventListener("change", () => playback.setSpeed(Number(speed.value)));

    const canvas = /** @type {HTMLCanvasElement} */ (byId("highlights"));
    new ResizeObserver(() => drawHighlights(canvas, head, playback.lastTurn)).observe(canvas);
    addEventListener("themechange", () => drawHighlights(canvas, head, playback.lastTurn));

    return () => {
        byId("play")
            .querySelector("path")
            ?.setAttribute("d", playback.playing ? icons.pause : icons.play);
        slider.value = String(playback.turn);
        slider.style.setProperty("--played", `${(100 * playback.turn) / (playback.lastTurn || 1)}%`);
        if (document.activeElement !== turn) turn.value = String(playback.turn);
        if (speed.value !== String(playback.speed)) speed.value = String(playback.speed);
    };
}

/** Where many turns share a bar, it grows with those that had events. @param {HTMLCanvasElement} canvas @param {Head} head @param {number} lastTurn */
function drawHighlights(canvas, { highlights, seating }, lastTurn) {
    const [pen, { width, height }] = freshPen(canvas);
    const pitch = 3;
    /** @type {Map<number, {sum: number, weight: number, seat: number}>} */
    const bars = new Map();
    for (const [turn, weight, seat] of highlights) {
        const x = pitch * Math.round(((turn / (lastTurn || 1)) * (width - pitch)) / pitch);
        const bar = bars.get(x) ?? { sum: 0, weight, seat };
        bars.set(x, { ...(weight > bar.weight ? { weight, seat } : bar), sum: bar.sum + weight });
    }
    const tallest = Math.max(2, ...[...bars.values()].map(({ sum }) => sum));
    for (const [x, { sum, seat }] of bars) {
        const size = height * (0.2 + (0.8 * sum) / tallest);
        pen.fillStyle = colour(seat < 0 ? "faint" : colourOf(seating[seat]));
        pen.fillRect(x, height - size, pitch - 1, size);
    }
}
