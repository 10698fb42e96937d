// The page of one bot of a league.

/** @import { Row, Site } from "web/site/types.js" */
import { html } from "web/common/dom.js";
import { counted, inFull } from "web/common/numbers.js";
import {
    card,
    eloText,
    errorText,
    historyCard,
    intervalText,
    likelihoodText,
    meanText,
    nameOf,
    percent,
    replaysCard,
    table,
    track,
} from "web/site/parts.js";

/** @param {Site} site @param {Row} row */
function figures({ standings }, row) {
    if (row.games === 0) return html("p", { class: "wide" }, "It has not played yet.");
    const tiles = [
        row.rank !== null && ["Rank", String(row.rank), `of ${standings.filter(({ rank }) => rank !== null).length}`],
        row.elo !== null && ["Elo", eloText(row.elo), intervalText(row)],
        row.previous !== null && [
            `Against ${row.previous.name}`,
            eloText(row.previous.elo),
            `${intervalText(row.previous)}, ${likelihoodText(row.previous.los)} likely the stronger`,
        ],
        row.win_rate !== null && [
            "Win rate",
            percent(row.win_rate),
            `${[row.wins, row.draws, row.losses].map(inFull).join("–")} won, drawn, lost`,
        ],
        ["Mean score", meanText(row.mean_score), errorText(row.score_error)],
        ["Answer time", `${row.mean_ms.toFixed(2)} ms`, `at most ${inFull(row.max_ms)} ms`],
        ["Faults", inFull(row.faults), `${counted(row.skips, "skip")}, ${counted(row.errors, "error")}`],
    ].filter((tile) => tile !== false);
    const cards = tiles.map(([title, value, note]) =>
        html(
            "div",
            { class: "card" },
            html("h2", {}, title),
            html("b", {}, value),
            html("span", { class: "faint" }, note),
        ),
    );
    return html("section", { id: "figures", class: "wide" }, ...cards);
}

/** @param {Site} site @param {Row} row */
function opponentsCard({ standings }, row) {
    if (row.against.length === 0) return null;
    const rows = new Map(standings.map((each) => [each.name, each]));
    /** @param {{name: string}} record */
    const opponent = ({ name }) => /** @type {Row} */ (rows.get(name));
    const list = table("against", row.against, [
        ["opponent", "text name", (record) => nameOf(opponent(record))],
        ["its Elo", "faint", (record) => eloText(opponent(record).elo)],
        ["matches", "", ({ games }) => inFull(games)],
        ["win rate", "", (record) => html("b", {}, percent(record.win_rate))],
        ["", "range", (record) => track(record.win_rate, [record.win_rate, 0.5], [0, 0.5, 1])],
    ]);
    return card("Against each opponent", "", false, list);
}

/** @param {Row} row */
function metricsCard({ metrics }) {
    const entries = Object.entries(metrics);
    if (entries.length === 0) return null;
    return card(
        "Metrics",
        "",
        false,
        table("metrics", entries, [
            ["", "text", ([key]) => key],
            ["mean of a match", "", ([, mean]) => meanText(mean)],
        ]),
    );
}

/** @param {Site} site @param {Row} row */
export function botPage(site, row) {
    const facts = [
        counted(row.games, "match", "matches"),
        row.added && `added on ${row.added.slice(0, 10)}`,
        row.retired && "retired",
        row.note,
    ];
    const fault = row.first_fault;
    return {
        title: row.name,
        subtitle: [
            html("a", { href: "../index.html" }, `‹ ${site.title}`),
            ...facts.map((fact) => fact && ` · ${fact}`),
        ],
        cards: [
            figures(site, row),
            historyCard(site, row.elo === null ? [] : [row], true),
            opponentsCard(site, row),
            metricsCard(row),
            fault && card("First fault", "", true, html("p", {}, `${fault.status.replace("_", " ")}: ${fault.detail}`)),
            replaysCard(site),
        ],
    };
}
