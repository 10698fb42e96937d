/** @import { Head, Sight } from "web/replay/types.js" */
import { byId, html, tabs } from "web/common/dom.js";
import { badge } from "web/common/players.js";
import { seekOnClick, turnLine } from "web/replay/panels/turn_list.js";

/** As many as each part of the recording repeats from the one before. */
const mostEvents = 40;
const weights = ["minor", "normal", "major"];

/**
 * What has happened up to this turn, newest first.
 * @param {Head} head @param {(turn: number) => void} seek @param {() => void} redraw
 * @returns {(sight: Sight) => void}
 */
export function eventsPanel(head, seek, redraw) {
    const list = byId("events");
    let all = false;
    tabs(byId("event-tabs"), ["Main", "All"], (index) => {
        all = index === 1;
        redraw();
    });
    seekOnClick(list, seek);
    return ({ frame }) => {
        const lines = frame.events
            .filter(([, weight]) => all || weight > 0)
            .slice(-mostEvents)
            .reverse()
            .map(([turn, weight, seat, text]) =>
                turnLine(
                    turn,
                    frame.turn,
                    weights[weight],
                    seat >= 0 && badge(head.seating[seat], ""),
                    html("span", { class: "what" }, text),
                ),
            );
        list.replaceChildren(...(lines.length > 0 ? lines : [html("li", { class: "faint" }, "None so far.")]));
    };
}
