// The table of cases by solvers, for matches of one player.

/** @import { CaseCell, Site } from "web/site/types.js" */
import { html } from "web/common/dom.js";
import { counted, inFull } from "web/common/numbers.js";
import { card, folded, table } from "web/site/parts.js";

const casesAtFirst = 50;

/** @param {CaseCell} cell */
function cellOf(cell) {
    if (cell === null) return "";
    const [score, relative, isBest] = cell;
    if (score === "") return html("span", { class: "danger" }, "failed");
    return [
        html("span", { class: relative ? "faint" : isBest ? "best" : "" }, score),
        relative && html("span", { class: isBest ? "relative best" : "relative" }, relative),
    ];
}

/** @param {CaseCell} cell */
const orderOf = (cell) =>
    cell === null ? Infinity : cell[0] === "" ? -1 : cell[1] ? Number(cell[1]) : Number(cell[2]);

/** @param {Site} site */
export function casesCard({ case_table: cases, standings }) {
    if (!cases) return null;
    const holder = html("div");
    /** @param {number} worstOf The solver whose worst cases come first, or -1. */
    const show = (worstOf) => {
        const rows =
            worstOf < 0
                ? cases.rows
                : cases.rows.toSorted((a, b) => orderOf(a.cells[worstOf]) - orderOf(b.cells[worstOf]));
        const list = table("cases", rows, [
            ["case", "text name", ({ name }) => name],
            ...standings.map(
                ({ name }, column) =>
                    /** @type {import("web/site/parts.js").Column<(typeof rows)[0]>} */ ([
                        name + (column === worstOf ? " ▲" : ""),
                        "",
                        ({ cells }) => cellOf(cells[column]),
                    ]),
            ),
        ]);
        list.querySelectorAll("thead th").forEach((heading, column) => {
            const button = html("button", { class: "sort" }, heading.textContent);
            button.addEventListener("click", () => show(column - 1));
            heading.replaceChildren(button);
        });
        holder.replaceChildren(list, folded(list, casesAtFirst));
    };
    show(-1);
    const which = cases.rows.length < cases.count ? `the first ${inFull(cases.rows.length)} of ` : "";
    const note = `${which}${counted(cases.count, "case")}; the ${cases.minimises ? "lowest" : "highest"} score is best`;
    return card("Cases", `${note}. Press a name to see its worst first.`, true, holder);
}
