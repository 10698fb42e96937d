/** @import { Head, Sight } from "web/replay/types.js" */
/** @import { Following } from "web/replay/following.js" */
import { byId, html, tabs } from "web/common/dom.js";
import { badge } from "web/common/players.js";
import { listenToLines, turnLine } from "web/replay/panels/turn_list.js";

/** As many as each part of the recording repeats from the one before. */
const mostEvents = 40;
const weights = ["minor", "normal", "major"];

/**
 * What has happened up to this turn, newest first. A click goes to an event, and follows whom it is about.
 * @param {Head} head @param {(turn: number) => void} seek @param {Following} following @param {() => void} redraw
 * @returns {(sight: Sight) => void}
 */
export function eventsPanel(head, seek, following, redraw) {
    const list = byId("events");
    let all = false;
    tabs(byId("event-tabs"), ["Main", "All"], (index) => {
        all = index === 1;
        redraw();
    });
    listenToLines(list);
    return ({ frame }) => {
        const lines = frame.events
            .filter(([, weight]) => all || weight > 0)
            .slice(-mostEvents)
            .reverse()
            .map(([turn, weight, seat, text, , , id]) =>
                turnLine(
                    turn,
                    frame.turn,
                    weights[weight],
                    () => {
                        seek(turn);
                        if (id !== null) following.pin({ seat, id });
                        else if (seat >= 0) following.seat(seat);
                    },
                    seat >= 0 && badge(head.seating[seat], ""),
                    html("span", { class: "what" }, text),
                ),
            );
        list.replaceChildren(...(lines.length > 0 ? lines : [html("li", { class: "faint" }, "None so far.")]));
    };
}
