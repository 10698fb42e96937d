// The page that is for one entrant alone: what became of their files, and all their versions.

/** @import { Attempt, Entrant, Row, Site } from "web/site/types.js" */
import { html } from "web/common/dom.js";
import { counted } from "web/common/numbers.js";
import { card, historyCard, replaysCard, table } from "web/site/parts.js";
import { standingsCard } from "web/site/standings.js";
import { uploadCard } from "web/site/upload.js";

const versionsInTables = 4;

/** The attributes of a `details`, of which only the newest is open. @param {string} id @param {number} index @returns {Record<string, string>} */
const onlyNewestOpen = (id, index) => (index === 0 ? { id, open: "" } : { id });

/** @param {Attempt} attempt */
function outcomeText({ outcome, version }) {
    return {
        waiting: "is waiting for its turn…",
        building: "is being built…",
        trial: "is playing its trial…",
        joined: `has joined as ${version}`,
        unchanged: `is the same as ${version}, so that version plays`,
        left_out: "was left out",
        not_tried: "was left out before, and is not tried again until you change it",
    }[outcome];
}

/** @param {Entrant} entrant */
function attemptsCard({ attempts }) {
    if (attempts.length === 0) return null;
    const items = attempts.map((attempt, index) => {
        const line = [
            html("b", {}, attempt.file),
            " ",
            html("span", { class: attempt.outcome }, outcomeText(attempt)),
            html("small", { class: "faint" }, ` ${attempt.at.slice(0, 16).replace("T", " ")} UTC`),
        ];
        if (!attempt.reason) return html("li", {}, ...line);
        // With another id, the newest folds up once there is a newer.
        const id = `attempt-${attempt.at}-${index}`;
        const reason = html("pre", { id: `${id}-reason` }, attempt.reason);
        return html("li", {}, html("details", onlyNewestOpen(id, index), html("summary", {}, ...line), reason));
    });
    return card("Your entries", "the newest first", true, html("ol", { id: "attempts" }, ...items));
}

/** @param {Site} site @param {Entrant} entrant */
function faultsCard({ replays }, { versions }) {
    const items = versions.flatMap(({ name, fault }, index) => {
        if (!fault) return [];
        const latest = replays.find(({ players }) =>
            players.some((each) => each.name === name && each.status !== "ok"),
        );
        const summary = html("summary", {}, html("b", {}, name), ": its first fault");
        const link = latest && html("a", { href: latest.page }, "▶ Open its latest fault");
        const id = `fault-${versions.length - index}`;
        return html("li", {}, html("details", onlyNewestOpen(id, index), summary, html("pre", {}, fault), link));
    });
    return items.length > 0 && card("Faults", "", true, html("ol", { id: "faults" }, ...items));
}

/** @param {Entrant["versions"]} shown */
function metricsCard(shown) {
    const keys = [...new Set(shown.flatMap(({ metrics }) => Object.keys(metrics)))];
    if (keys.length === 0) return null;
    const columns = shown.map(
        ({ name, metrics }) =>
            /** @type {import("web/site/parts.js").Column<string>} */ ([
                name,
                "",
                (key) => (Object.hasOwn(metrics, key) ? metrics[key] : "–"),
            ]),
    );
    return card(
        "Metrics",
        "the mean of a match",
        false,
        table("metrics", keys, [["", "text", (key) => key], ...columns]),
    );
}

/** @param {Site} site @param {Entrant} entrant */
export function entrantPage(site, entrant) {
    /** @param {Row} row */
    const isOwn = (row) => entrant.versions.some(({ name }) => name === row.name);
    const rows = site.standings.filter((row) => !row.retired || isOwn(row));
    const standings = rows.length > 0 && standingsCard({ ...site, standings: rows });
    if (standings)
        standings.querySelectorAll("tbody tr").forEach((row, index) => row.classList.toggle("own", isOwn(rows[index])));
    const playing = rows.find((row) => isOwn(row) && row.rank !== null);
    // Its author may have gone back to an old one.
    const shown = entrant.versions
        .toSorted((one, other) => Number(other.name === playing?.name) - Number(one.name === playing?.name))
        .slice(0, versionsInTables);
    const rated = rows.filter((row) => shown.some(({ name }) => name === row.name) && row.elo !== null);
    return {
        title: entrant.name,
        subtitle: [
            site.live ? html("a", { href: "../../" }, `‹ ${site.title}`) : site.title,
            playing && ` · rank ${playing.rank} of ${rows.filter(({ rank }) => rank !== null).length}`,
            ` · ${counted(entrant.versions.length, "version")} · This page is for you alone.`,
        ],
        cards: [
            site.live && uploadCard(entrant),
            attemptsCard(entrant),
            faultsCard(site, entrant),
            standings,
            historyCard(site, rated, false),
            metricsCard(shown),
            replaysCard(site),
        ],
    };
}
