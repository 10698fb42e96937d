/** @import { Board, Fact, Head, Sight } from "web/replay/types.js" */
import { byId, html } from "web/common/dom.js";
import { badge, wrappable } from "web/common/players.js";
import { listenToLines, turnLine } from "web/replay/panels/turn_list.js";

/** As many as each part of the recording repeats from the one before. */
const turnsOfLog = 20;

/** @param {Fact[]} facts */
export const definitions = (facts) => facts.flatMap(([name, value]) => [html("dt", {}, name), html("dd", {}, value)]);

/** @param {string} text */
const inLines = (text) => html("pre", {}, ...text.split(/(?<=\n)/).map((line) => html("span", {}, line)));

/** @param {Sight["lastSeen"]} lastSeen @param {number} turn @returns {Fact} */
function absence(lastSeen, turn) {
    if (!lastSeen) return ["absent", "not on the board"];
    if (lastSeen.turn > turn) return ["absent", "not yet on the board"];
    return ["gone", `since turn ${lastSeen.turn + 1}; this was its last state`];
}

/**
 * The followed piece in words, and its seat's answer time, last messages and standard error.
 * @param {Head} head @param {Board} board @param {(turn: number) => void} seek
 * @returns {(sight: Sight) => void}
 */
export function followedPanel(head, board, seek) {
    listenToLines(byId("log"));
    return ({ frame, seat, piece: id, lastSeen }) => {
        const player = head.seating[seat];
        const piece = frame.pieces.get(id ?? NaN) ?? lastSeen?.piece;
        byId("followed").replaceChildren(badge(player), wrappable(piece ? board.nameOf(piece) : head.names[player]));

        const facts = piece && !(lastSeen && lastSeen.turn > frame.turn) ? board.factsOf(piece, frame) : [];
        if (id !== null && !frame.pieces.has(id)) facts.unshift(absence(lastSeen, frame.turn));
        const [asked, , ms = null, late, sent, answered] =
            frame.messages.findLast((message) => message[1] === seat) ?? [];
        const when = asked === frame.turn ? "" : `, in turn ${asked}`;
        if (answered && !answered.includes("\n")) facts.push(["answer", answered + when]);
        if (late || ms !== null)
            facts.push(["answer time", [ms !== null && `${ms} ms`, late && "late"].filter(Boolean).join(", ") + when]);
        if (frame.turn === head.partEnds.at(-1) && head.notes[player]) facts.push(["result", head.notes[player]]);
        byId("facts").replaceChildren(...definitions(facts));
        const texts = [
            ["Sent", sent],
            ["Answer", answered?.includes("\n") && answered],
        ];
        byId("messages").replaceChildren(
            ...texts.flatMap(([title, text]) => (text ? [html("h2", {}, title + when), inLines(text)] : [])),
        );

        // Lines such as "ship 7: mining" are about one piece. If the followed one has any, they stand alone.
        const logs = frame.logs
            .filter((log) => log[1] === seat)
            .slice(-turnsOfLog)
            .reverse();
        const own = logs.flatMap(([turn, , text]) => {
            const lines = text.split("\n").filter((line) => piece && line.startsWith(`${piece.name}: `));
            return lines.length > 0 ? [{ turn, text: lines.join("\n") }] : [];
        });
        const shown = own.length > 0 ? own : logs.map(([turn, , text]) => ({ turn, text }));
        byId("log").replaceChildren(
            ...shown.map(({ turn, text }) => turnLine(turn, frame.turn, "", () => seek(turn), html("pre", {}, text))),
        );
        byId("hint").hidden = facts.length + shown.length > 0 || Boolean(sent);
    };
}
