// The first page: the standings, who beat whom, and the ratings over time.

/** @import { Group, Row, Site } from "web/site/types.js" */
import { html } from "web/common/dom.js";
import { counted, inFull } from "web/common/numbers.js";
import { casesCard } from "web/site/cases.js";
import { card, faultText, historyCard, isRated, nameOf, replaysCard, table, track, typeset } from "web/site/parts.js";

const mostInMatrix = 24;
const mostInChart = 8;
/** A class has a line for each new version, which would push the standings out of sight. */
const mostVerdictsOnTop = 5;
/** Up to so many bots, the matrix leaves room for the chart beside it. */
const mostSideBySide = 9;

/** @param {Site} site */
export function standingsCard(site) {
    const rows = site.standings;
    const rated = isRated(site);
    const solo = site.case_table !== undefined;
    const ends = rows.flatMap(({ bar }) => bar);
    const mark = site.measure === "relative" ? 100 : site.measure === "mean place" ? 1 : 0;
    const scale = [Math.min(mark, ...ends), mark, Math.max(mark, ...ends)];
    const list = table("standings", rows, [
        ["#", "faint", (row) => String(row.rank ?? "")],
        ["bot", "text name", (row) => [nameOf(row), row.retired && html("span", { class: "tag" }, "retired")]],
        [site.measure, "", (row) => html("b", {}, typeset(row.text.figure))],
        ["", "text faint", (row) => typeset(row.text.interval)],
        ["", "range", ({ bar: [value, ...bar] }) => bar.length > 0 && track(value, bar, scale)],
        (rated || solo) && ["stronger than next", "", (row) => row.text.over_next],
        [solo ? "cases" : "matches", "", (row) => inFull(row.cases ?? row.games)],
        rated && ["won-drawn-lost", "", (row) => row.text.record],
        rated && ["win %", "", (row) => typeset(row.text.win_rate)],
        solo && ["best", "", (row) => inFull(row.bests ?? 0)],
        solo && ["alone", "", (row) => inFull(row.unique_bests ?? 0)],
        [
            solo ? "failed" : "faults",
            "",
            ({ faults, failed = faults }) => html("span", { class: failed > 0 ? "danger" : "faint" }, inFull(failed)),
        ],
        (rated || solo) && ["mean score", "", (row) => typeset(row.text.mean_score)],
        solo ? ["max ms", "", (row) => row.text.max_ms] : ["mean ms", "", (row) => row.text.mean_ms],
        solo && ["slowest case", "faint", (row) => row.slowest_case],
        rows.some((row) => row.note) && ["note", "text faint", (row) => row.note],
    ]);
    list.querySelectorAll("tbody tr").forEach((row, index) =>
        row.classList.toggle("retired", rows[index].retired === true),
    );
    return card("Standings", "with 95% intervals", true, list);
}

/** @param {Site} site */
function verdictCard({ headline, verdicts }) {
    if (verdicts.length === 0) return null;
    const lines = verdicts.map((line) => html("p", {}, typeset(line)));
    return html("section", { id: "verdict", class: "card wide" }, headline && html("h3", {}, headline), ...lines);
}

/** A league has these on its bots' pages. @param {Site} site */
function metricsCard({ standings }) {
    const keys = [
        ...new Set(standings.flatMap(({ metrics }) => Object.keys(metrics).filter((key) => metrics[key] !== "0"))),
    ];
    if (keys.length === 0 || standings[0].page) return null;
    /** @type {import("web/site/parts.js").Column<Row>[]} */
    const columns = keys.map((key) => [key, "", ({ metrics }) => (Object.hasOwn(metrics, key) ? metrics[key] : "–")]);
    return card(
        "Metrics",
        "means of a match",
        true,
        table("metrics", standings, [["bot", "text name", nameOf], ...columns]),
    );
}

/** @param {Site} site */
function faultsCard({ standings }) {
    const lines = standings.map(
        ({ name, page, first_fault: fault }) =>
            !page && fault && html("p", {}, html("b", {}, `${name} `), faultText(fault)),
    );
    return lines.some(Boolean) && card("First faults", "", true, html("div", { id: "faults" }, ...lines));
}

/** Blue and orange stay apart for colour-blind readers. @param {number} share */
function tint(share) {
    return `background: color-mix(in srgb, var(--player-${share > 0.5 ? 0 : 1}) ${Math.abs(share - 0.5) * 110}%, var(--raised))`;
}

/** @param {Site} site @param {Row[]} rows @param {boolean} wide */
function matrixCard({ standings }, rows, wide) {
    if (rows.length < 2) return null;
    /** @param {Row} row */
    const rank = (row) => String(row.rank ?? `r${standings.filter(({ retired }) => retired).indexOf(row) + 1}`);
    const heading = html(
        "tr",
        {},
        html("th", { class: "name" }),
        ...rows.map((row) => html("th", { title: row.name }, rank(row))),
    );
    const lines = rows.map((row) => {
        const cells = rows.map((other) => {
            const record = row.against.find(({ name }) => name === other.name);
            if (!record || other === row) return html("td", { class: "faint" }, other === row ? "" : "·");
            const title = `${row.name} against ${other.name}: ${record.text}% of ${counted(record.games, "match", "matches")}`;
            return html("td", { title, style: tint(record.win_rate) }, record.text);
        });
        return html(
            "tr",
            {},
            html("th", { class: "text name" }, html("span", { class: "faint" }, `${rank(row)} `), nameOf(row)),
            ...cells,
        );
    });
    const matrix = html("table", { id: "matrix" }, html("thead", {}, heading), html("tbody", {}, ...lines));
    return card(
        "Who beat whom",
        "the row's win rate against the column, in %",
        wide,
        html("div", { class: "scroll" }, matrix),
    );
}

/** @param {Site} site */
function groupsCard(site) {
    const groups = site.groups ?? [];
    if (groups.length === 0) return null;
    /** @type {import("web/site/parts.js").Column<Group>[]} */
    const columns = site.standings.map(({ name }, column) => [
        name,
        "",
        ({ cells }) => [typeset(cells[column][0]), html("small", { class: "faint" }, ` ${cells[column][1]}`)],
    ]);
    const list = table("groups", groups, [
        ["", "text name", ({ title }) => title],
        ["matches", "", ({ games }) => inFull(games)],
        ...columns,
    ]);
    const figures = site.measure === "relative" ? "relative scores" : "mean scores";
    return card(`By ${site.by}`, isRated(site) ? "win rates in %, with 95% intervals" : figures, true, list);
}

/** @param {Site} site */
export function standingsPage(site) {
    const rated = site.standings.filter((row) => row.elo !== null);
    /** Where not all fit, the retired give way. @param {number} most */
    const best = (most) =>
        (rated.length > most && rated.some((row) => !row.retired) ? rated.filter((row) => !row.retired) : rated).slice(
            0,
            most,
        );
    const wide = best(mostInMatrix).length > mostSideBySide || site.checkpoints.length < 2;
    const warnings = site.warnings.map(({ text }) => html("p", {}, text));
    return {
        title: site.title,
        subtitle: [
            [site.game, counted(site.games, "match", "matches"), counted(site.standings.length, "bot")]
                .filter(Boolean)
                .join(" · "),
            site.filters.length > 0 && html("b", { id: "filters" }, ` · only where ${site.filters.join(" and ")}`),
        ],
        cards: [
            site.verdicts.length <= mostVerdictsOnTop && verdictCard(site),
            standingsCard(site),
            site.verdicts.length > mostVerdictsOnTop && verdictCard(site),
            warnings.length > 0 && html("section", { id: "warnings", class: "card wide warning" }, ...warnings),
            groupsCard(site),
            matrixCard(site, best(mostInMatrix), wide),
            historyCard(site, best(mostInChart), wide),
            casesCard(site),
            metricsCard(site),
            faultsCard(site),
            replaysCard(site),
        ],
    };
}
