// The page of a replay. `Playback` takes frames from the `Recording`, the `Stage` has a board draw them, and each panel
// shows its part. All of them share one `Sight`.

/** @import { Board, Head, Sight } from "web/replay/types.js" */
import { pageData, reportLoss } from "web/common/data.js";
import { byId } from "web/common/dom.js";
import { inFull } from "web/common/numbers.js";
import { keyOf } from "web/common/players.js";
import { themeButton } from "web/common/theme.js";
import { address } from "web/replay/address.js";
import { isBots } from "web/replay/effects.js";
import { EightDBoard } from "web/replay/eight_d/board.js";
import { Following } from "web/replay/following.js";
import { GridBoard } from "web/replay/grid/board.js";
import { bindKeys } from "web/replay/keys.js";
import { coursePanel } from "web/replay/panels/course.js";
import { eventsPanel } from "web/replay/panels/events.js";
import { definitions, followedPanel } from "web/replay/panels/followed.js";
import { playersPanel } from "web/replay/panels/players.js";
import { Playback } from "web/replay/playback.js";
import { Recording } from "web/replay/recording.js";
import { Stage } from "web/replay/stage.js";
import { transport } from "web/replay/transport.js";

/** "text" is never drawn: the followed seat's panel takes its place. @type {Record<string, new (head: Head) => Board>} */
const boards = { grid: GridBoard, eight_d: EightDBoard, text: GridBoard };

/** @param {Head} head @param {Board} board */
function layOut(head, board) {
    byId("replay").hidden = false;
    byId("replay").dataset.board = head.style.board;
    byId("game").textContent = head.game;
    byId("verdict").textContent = `Seed ${head.seed} · ${head.verdict}`;
    byId("top").append(themeButton());
    byId("home").hidden = !head.home;
    byId("home").setAttribute("href", head.home);
    byId("engine-record").hidden = !head.engineRecord;
    if (head.engineRecord)
        byId("engine-record").setAttribute("href", URL.createObjectURL(new Blob([head.engineRecord])));
    byId("settings").append(...definitions([["seed", String(head.seed)], ...head.settings]));
    byId("auto").hidden = !board.choose;
    byId("marks").hidden = !head.effectKinds.some(isBots);
    if (head.ownPlayer !== undefined) byId("home").textContent = "‹ Your page";
    if (head.style.board !== "text") return;
    for (const child of byId("stage").children) child.toggleAttribute("hidden", true);
    byId("stage").append(byId("followed-card"));
}

/** What is left of a page that has lost all its turns. @param {Head} head */
function showOutcome(head) {
    reportLoss("None of its turns is left.");
    byId("replay").classList.add("bare");
    byId("help-button").hidden = true;
    byId("chart-card").append(keyOf(head.names));
    coursePanel(head, () => {});
}

/** @param {Head} head */
async function start(head) {
    const board = new boards[head.style.board](head);
    const recording = new Recording(head);
    const lastTurn = await recording.findLastTurn();
    const first = lastTurn < 0 ? undefined : await recording.frameAt(0).catch(() => undefined);
    layOut(head, board);
    if (!first) return showOutcome(head);
    const turns = head.partEnds[head.partEnds.length - 1];
    if (lastTurn < turns) reportLoss(`It ends at turn ${inFull(lastTurn)} of ${inFull(turns)}.`);

    const playback = new Playback(recording, lastTurn);
    /** @type {Sight} */
    const sight = { frame: first, previous: first, glide: 1, seat: 0, piece: null, pinned: false, marks: true };
    /** @param {number} turn */
    const stopAt = (turn) => playback.stopAt(turn);
    const following = new Following(recording, sight, board, () => {
        // A piece that is not on the board has to be looked for first.
        if (sight.piece === null || sight.frame.pieces.has(sight.piece)) redraw();
        playback.refresh();
    });
    const stage = new Stage(board, sight, (piece) => following.pin(piece));
    const updateTransport = transport(head, playback);
    const panels = [
        playersPanel(head, (player) => following.player(player)),
        coursePanel(head, stopAt),
        followedPanel(head, board, stopAt),
        eventsPanel(head, stopAt, following, redraw),
    ];
    function updatePanels() {
        for (const update of panels) update(sight);
        byId("notes").textContent = sight.frame.notes.join("\n");
        if (head.ownFault) {
            byId("own-fault").hidden = sight.frame.turn < head.ownFault.turn;
            byId("own-fault").textContent = head.notes[head.seating[head.ownFault.seat]];
        }
        byId("auto").ariaPressed = String(!sight.pinned);
        byId("marks").ariaPressed = String(sight.marks);
    }
    function redraw() {
        updatePanels();
        stage.draw();
    }
    bindKeys(head, sight, playback, stage, following);
    byId("auto").addEventListener("click", () => following.togglePin());
    byId("follow-next").addEventListener("click", () => following.neighbour(1));
    byId("follow-previous").addEventListener("click", () => following.neighbour(-1));
    byId("marks").addEventListener("click", () => {
        sight.marks = !sight.marks;
        redraw();
    });

    const shared = address(head, sight, playback, stage, following);
    stage.onView = shared.update;
    playback.onControls = () => {
        updateTransport();
        shared.update();
    };
    playback.onFrame = async (frame) => {
        await following.show(frame);
        sight.glide = NaN;
        shared.update();
        updatePanels();
        updateTransport();
    };
    playback.onGlide = (glide) => {
        if (glide === sight.glide) return;
        sight.glide = glide;
        stage.draw();
        document.body.dataset.turn = String(sight.frame.turn);
    };

    stage.canvas.focus({ preventScroll: true });
    if (head.ownFault) following.pin({ seat: head.ownFault.seat, id: null });
    else if (head.ownPlayer !== undefined) following.player(head.ownPlayer);
    const opening = shared.obey(location.href) ?? head.ownFault?.turn;
    playback.playing = opening === undefined && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    playback.seek(opening ?? 0);
}

const data = /** @type {Head | null} */ (await pageData());
if (data) await start(data);
