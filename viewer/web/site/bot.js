// The page of one bot of a league.

/** @import { Row, Site } from "web/site/types.js" */
import { html } from "web/common/dom.js";
import { counted, inFull } from "web/common/numbers.js";
import { card, faultText, historyCard, nameOf, replaysCard, table, track, typeset } from "web/site/parts.js";

/** @param {Site} site @param {Row} row */
function figures({ standings, measure }, row) {
    if (row.games === 0) return html("p", { class: "wide" }, "It has not played yet.");
    const tiles = [
        row.rank !== null && ["Rank", String(row.rank), `of ${standings.filter(({ rank }) => rank !== null).length}`],
        measure !== "mean score" && [measure, row.text.figure, row.text.interval],
        row.bests !== undefined && ["Best", counted(row.bests, "case"), `alone in ${inFull(row.unique_bests ?? 0)}`],
        row.win_rate !== null && ["Win rate", `${row.text.win_rate}%`, `${row.text.record} won, drawn, lost`],
        ["Mean score", row.text.mean_score, row.text.score_error],
        ["Answer time", `${row.text.mean_ms} ms`, `at most ${row.text.max_ms} ms`],
        ["Faults", inFull(row.faults), `${counted(row.skips, "skip")}, ${counted(row.errors, "error")}`],
    ].filter((tile) => tile !== false);
    const cards = tiles.map(([title, value, note]) =>
        html(
            "div",
            { class: "card" },
            html("h2", {}, title),
            html("b", {}, typeset(value)),
            html("span", { class: "faint" }, typeset(note)),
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
        ["its Elo", "faint", (record) => typeset(opponent(record).text.figure)],
        ["matches", "", ({ games }) => inFull(games)],
        ["win rate", "", (record) => html("b", {}, `${record.text}%`)],
        ["", "range", (record) => track(record.win_rate, [record.win_rate, 0.5], [0, 0.5, 1])],
    ]);
    return card("Against each opponent", "", false, list);
}

/** @param {Site} site @param {Row} row */
function versionsCard({ standings }, { older, newer, text }) {
    /** @param {string} label @param {string | undefined} name */
    const link = (label, name) => {
        const other = standings.find((each) => each.name === name);
        return other && html("p", {}, label, nameOf(other));
    };
    const lines = [
        link("Its next version is ", newer),
        link("Its version before is ", older),
        text.version && html("p", {}, typeset(text.version)),
    ];
    return lines.some(Boolean) && html("section", { id: "versions", class: "card wide" }, ...lines);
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
            ["mean of a match", "", ([, mean]) => mean],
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
            versionsCard(site, row),
            historyCard(site, row.elo === null ? [] : [row], true),
            opponentsCard(site, row),
            metricsCard(row),
            fault && card("First fault", "", true, html("p", {}, faultText(fault))),
            replaysCard(site),
        ],
    };
}
