// What the first page and the bots' pages share.

/** @import { Child } from "web/common/dom.js" */
/** @import { Row, Site } from "web/site/types.js" */
import { Chart } from "web/common/chart.js";
import { html } from "web/common/dom.js";
import { clamp, counted, inFull } from "web/common/numbers.js";
import { keyOf, letterOf } from "web/common/players.js";

const replaysAtFirst = 20;
const longestLabel = 14;

/** The arena words every figure, as it does for a terminal. @param {string} text */
export const typeset = (text) => (text === "-" ? "–" : text.replace(/\+-(?=\d)/g, "±"));

/** @param {Site} site */
export const isRated = (site) => site.measure === "Elo";

/** @param {Row} row */
export const nameOf = ({ name, page }) => (page ? html("a", { href: page }, name) : name);

/** @param {string} title @param {string} note @param {boolean} wide @param {Child[]} children */
export function card(title, note, wide, ...children) {
    const heading = html("header", {}, html("h2", {}, title), html("small", { class: "faint" }, note));
    return html("section", { class: wide ? "card wide" : "card" }, heading, ...children);
}

/**
 * @template T
 * @typedef {[title: string, classes: string, cell: (item: T) => Child | Child[]]} Column
 */

/**
 * @template T
 * @param {string} id @param {T[]} items @param {(Column<T> | false)[]} columns
 */
export function table(id, items, columns) {
    const shown = columns.filter((column) => column !== false);
    const heading = html("tr", {}, ...shown.map(([title, classes]) => html("th", { class: classes }, title)));
    const body = html("tbody");
    for (const item of items)
        body.append(
            html("tr", {}, ...shown.map(([, classes, cell]) => html("td", { class: classes }, ...[cell(item)].flat()))),
        );
    return html("div", { class: "scroll" }, html("table", { id }, html("thead", {}, heading), body));
}

/** Hides all but the first rows of a table, and returns the button that shows the rest. @param {HTMLElement} list @param {number} shown */
export function folded(list, shown) {
    const rows = [...list.querySelectorAll("tbody tr")];
    const more = html("button", { class: "more" }, `Show all ${inFull(rows.length)}`);
    /** @param {boolean} hidden */
    const fold = (hidden) => {
        for (const row of rows.slice(shown)) row.toggleAttribute("hidden", hidden);
        more.hidden = !hidden;
    };
    fold(rows.length > shown);
    more.addEventListener("click", () => fold(false));
    return more;
}

/** @param {NonNullable<Row["first_fault"]>} fault */
export const faultText = ({ status, detail }) => status.replace("_", " ") + (detail ? `: ${detail}` : "");

/** A point and a bar, on a scale. @param {number} value @param {number[]} ends @param {number[]} scale Its low end, its mark and its high end. */
export function track(value, ends, [low, middle, high]) {
    /** @param {number} each */
    const place = (each) => clamp((100 * (each - low)) / (high - low || 1), 0, 100);
    return html(
        "div",
        { class: "track", "aria-hidden": true },
        html("span", { class: "middle", style: `left: ${place(middle)}%` }),
        html("span", {
            class: "interval",
            style: `left: ${place(Math.min(...ends))}%; right: ${100 - place(Math.max(...ends))}%`,
        }),
        html("span", { class: "point", style: `left: ${place(value)}%` }),
    );
}

/** @param {Site} site @param {Row[]} rows @param {boolean} wide */
export function historyCard(site, rows, wide) {
    if (site.checkpoints.length < 2 || rows.length === 0) return null;
    const element = html("div", { id: "history", class: "chart", "aria-label": "Ratings over time" });
    const lettered = rows.length > 1 && rows.some(({ name }) => name.length > longestLabel);
    const series = rows.map(({ name, history }, player) => ({
        name,
        player,
        label: rows.length === 1 ? "" : lettered ? letterOf(player) : name,
        values: history.map(([elo]) => elo),
        errors: rows.length <= 2 ? history.map(([, error]) => error) : undefined,
    }));
    new Chart(element, (games) => `After ${counted(games, "match", "matches")}`).show(site.checkpoints, series);
    const title = rows.length === 1 ? "Rating over time" : "Ratings over time";
    return card(title, "Elo, by matches played", wide, element, lettered && keyOf(rows.map(({ name }) => name)));
}

/** @param {Site} site */
export function replaysCard({ replays, standings, bot, entrant }) {
    if (replays.length === 0) return null;
    const own = (entrant?.versions ?? (bot === undefined ? [] : [standings[bot]])).map(({ name }) => name);
    /** @param {Site["replays"][0]["players"][0]} player */
    const player = ({ name, place, score, status }) =>
        html(
            "span",
            { class: "player" },
            html(place === 1 ? "b" : "span", {}, name),
            html("span", { class: "faint" }, ` ${inFull(score)}`),
            status !== "ok" && html("span", { class: "danger" }, ` ${status.replace("_", " ")}`),
        );
    /** @param {Site["replays"][0]} replay */
    const outcome = ({ players }) => {
        const winners = players.filter(({ place }) => place === 1);
        return !winners.some((each) => own.includes(each.name)) ? "lost" : winners.length > 1 ? "drew" : "won";
    };
    const list = table("replays", replays, [
        ["", "text", ({ page }) => html("a", { href: page }, "▶ Watch")],
        own.length > 0 && replays[0].players.length > 1 && ["", "text", outcome],
        [
            "players and scores",
            "text players",
            ({ players }) => players.toSorted((a, b) => (a.place || Infinity) - (b.place || Infinity)).map(player),
        ],
        ["turns", "", ({ turns }) => inFull(turns)],
        ["ended, UTC", "faint", ({ ended }) => ended.slice(0, 16).replace("T", " ")],
    ]);
    return card("Replays", "the newest first", true, list, folded(list, replaysAtFirst));
}
