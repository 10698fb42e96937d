// The first page: the standings, who beat whom, and the ratings over time.

/** @import { Group, Row, Site } from "web/site/types.js" */
import { html } from "web/common/dom.js";
import { counted, inFull } from "web/common/numbers.js";
import {
    card,
    eloText,
    errorText,
    historyCard,
    intervalText,
    isRated,
    likelihoodText,
    meanText,
    nameOf,
    percent,
    replaysCard,
    table,
    track,
} from "web/site/parts.js";

const mostInMatrix = 24;
const mostInChart = 8;
/** Up to so many bots, the matrix leaves room for the chart beside it. */
const mostSideBySide = 9;

/** @param {Site} site */
function standingsCard(site) {
    const rows = site.standings;
    const rated = isRated(site);
    /** @param {Row} row */
    const estimate = (row) => {
        const value = rated ? row.elo : row.games > 0 ? row.mean_score : null;
        if (value === null) return [];
        const error = (rated ? row.elo_error : row.score_error) ?? 0;
        // An open end is drawn as a stub.
        return rated
            ? [value, row.elo_low ?? value - error / 2, row.elo_high ?? value + error / 2]
            : [value, value - error, value + error];
    };
    const ends = rows.flatMap(estimate);
    const scale = [Math.min(0, ...ends), 0, Math.max(0, ...ends)];
    const list = table("standings", rows, [
        ["#", "faint", (row) => String(row.rank ?? "")],
        ["bot", "text name", (row) => [nameOf(row), row.retired && html("span", { class: "tag" }, "retired")]],
        [
            rated ? "Elo" : "mean score",
            "",
            (row) => html("b", {}, rated ? eloText(row.elo) : row.games > 0 ? meanText(row.mean_score) : "–"),
        ],
        ["", "text faint", (row) => (rated ? intervalText(row) : errorText(row.score_error))],
        [
            "",
            "range",
            (row) => {
                const [value, ...bar] = estimate(row);
                return bar.length > 0 && track(value, bar, scale);
            },
        ],
        rated && ["stronger than next", "minor", (row) => likelihoodText(row.los_next)],
        ["matches", "", (row) => inFull(row.games)],
        rated && ["won–drawn–lost", "minor", (row) => [row.wins, row.draws, row.losses].map(inFull).join("–")],
        rated && ["win rate", "minor", (row) => percent(row.win_rate)],
        rated && ["mean score", "minor", (row) => (row.games > 0 ? meanText(row.mean_score) : "–")],
        ["faults", "minor", (row) => html("span", { class: row.faults > 0 ? "danger" : "faint" }, inFull(row.faults))],
        ["mean ms", "minor", (row) => row.mean_ms.toFixed(2)],
        rows.some((row) => row.note) && ["note", "text minor faint", (row) => row.note],
    ]);
    list.querySelectorAll("tbody tr").forEach((row, index) =>
        row.classList.toggle("retired", rows[index].retired === true),
    );
    return card("Standings", "with 95% intervals", true, list, ...pairNotes(site));
}

/** @param {Site} site */
function pairNotes({ pair, sprt }) {
    const chance =
        pair && pair.los !== null && `; it is the stronger with a likelihood of ${(100 * pair.los).toFixed(1)}%`;
    return [
        pair &&
            pair.elo !== null &&
            `${pair.first} is ${eloText(pair.elo)} ${errorText(pair.elo_error)} Elo against ${pair.second}${chance || ""}.`,
        sprt && `The sequential test of ${sprt.elo0} against ${sprt.elo1} Elo says: ${sprt.verdict}.`,
    ].map((text) => text && html("p", { class: "faint" }, text));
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
    const heading = html("tr", {}, html("th"), ...rows.map((row) => html("th", { title: row.name }, rank(row))));
    const lines = rows.map((row) => {
        const cells = rows.map((other) => {
            const record = row.against.find(({ name }) => name === other.name);
            if (!record || other === row) return html("td", { class: "faint" }, other === row ? "" : "·");
            const title = `${row.name} against ${other.name}: ${percent(record.win_rate)} of ${counted(record.games, "match", "matches")}`;
            return html("td", { title, style: tint(record.win_rate) }, String(Math.round(100 * record.win_rate)));
        });
        return html(
            "tr",
            {},
            html("th", { class: "text" }, html("span", { class: "faint" }, `${rank(row)} `), nameOf(row)),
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
    /** @param {Group} group */
    const title = ({ value, from, to }) =>
        from === undefined || to === undefined ? String(value ?? "none") : `${inFull(from)} to ${inFull(to)}`;
    /** @param {Group} group @param {Row} row */
    const cell = (group, row) => {
        const own = group.standings.find(({ name }) => name === row.name);
        if (!own || own.win_rate === null) return own ? meanText(own.mean_score) : "–";
        return [
            percent(own.win_rate),
            html("small", { class: "faint" }, ` ${percent(own.win_rate_low)} to ${percent(own.win_rate_high)}`),
        ];
    };
    const columns = site.standings.map(
        (row) => /** @type {import("web/site/parts.js").Column<Group>} */ ([row.name, "", (group) => cell(group, row)]),
    );
    const list = table("groups", groups, [
        ["", "text name", title],
        ["matches", "", ({ games }) => inFull(games)],
        ...columns,
    ]);
    return card(`By ${site.by}`, isRated(site) ? "win rates, with 95% intervals" : "mean scores", true, list);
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
        ],
        cards: [
            standingsCard(site),
            warnings.length > 0 && html("section", { id: "warnings", class: "card wide warning" }, ...warnings),
            groupsCard(site),
            matrixCard(site, best(mostInMatrix), wide),
            historyCard(site, best(mostInChart), wide),
            replaysCard(site),
        ],
    };
}
