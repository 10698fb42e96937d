/** @import { Head, Sight } from "web/replay/types.js" */
import { Chart } from "web/common/chart.js";
import { byId, tabs } from "web/common/dom.js";
import { letterOf } from "web/common/players.js";

const timeColumn = 1;

/**
 * The chart of the whole match: scores, the game's figures, or answer times.
 * @param {Head} head @param {(turn: number) => void} seek
 * @returns {(sight: Sight) => void}
 */
export function coursePanel(head, seek) {
    const chart = new Chart(byId("chart"), (turn) => `Turn ${turn}`, seek);
    const columns = ["score", "answer ms", ...head.style.figures].map((name, column) => ({ name, column }));
    const [times] = columns.splice(timeColumn, 1);
    if (head.samples.some(({ players }) => players.some((values) => values[timeColumn] > 0))) columns.push(times);
    const press = tabs(
        byId("chart-tabs"),
        columns.map(({ name }) => name),
        (index) => {
            const series = head.names.map((name, player) => ({
                name,
                player,
                label: letterOf(player),
                values: head.samples.map(({ players }) => players[player][columns[index].column]),
            }));
            chart.show(
                head.samples.map(({ turn }) => turn),
                series,
            );
        },
    );
    press(0);
    return ({ frame }) => chart.moveCursor(frame.turn);
}
