/** @import { Head, Sight } from "web/replay/types.js" */
import { byId, html } from "web/common/dom.js";
import { counted, inFull } from "web/common/numbers.js";
import { badge, wrappable } from "web/common/players.js";

/**
 * The table of players. Its rows keep their places, so that it can be read and clicked while the match plays.
 * @param {Head} head @param {(player: number) => void} follow
 * @returns {(sight: Sight) => void}
 */
export function playersPanel(head, follow) {
    const figures = head.style.figures;
    const rows = head.names.map((name, player) => {
        const rank = html("td", { class: "rank faint" });
        const trouble = html("span", { class: "trouble" });
        const cells = [html("td", { class: "score" }), ...figures.map(() => html("td"))];
        const row = html(
            "tr",
            {},
            rank,
            html("td", { class: "name text" }, badge(player), wrappable(name), trouble),
            ...cells,
        );
        row.addEventListener("click", () => follow(player));
        return { row, rank, trouble, cells };
    });
    const titles = [
        html("th", {}, "#"),
        html("th", { class: "text" }, "player"),
        ...["score", ...figures].map((name) => html("th", {}, name)),
    ];
    byId("players").append(
        html("thead", {}, html("tr", {}, ...titles)),
        html("tbody", {}, ...rows.map(({ row }) => row)),
    );

    return ({ frame, seat }) =>
        frame.players.forEach(([score, place, status, skips, errors, values], player) => {
            const { row, rank, trouble, cells } = rows[player];
            row.ariaCurrent = String(head.seating[seat] === player);
            rank.textContent = String(place);
            [score, ...values].forEach((value, index) => (cells[index].textContent = inFull(value)));
            const troubles = [
                status !== "ok" && status.replace("_", " "),
                skips > 0 && counted(skips, "skip"),
                errors > 0 && counted(errors, "error"),
            ];
            trouble.textContent = troubles.filter(Boolean).join(", ");
            trouble.className = `trouble ${status === "ok" ? "faint" : "danger"}`;
        });
}
