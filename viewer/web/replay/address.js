// The part of the address after "#", which lets a reader share what is on the screen.

/** @import { Head, Sight } from "web/replay/types.js" */
/** @import { Following } from "web/replay/following.js" */
/** @import { Playback } from "web/replay/playback.js" */
/** @import { Stage } from "web/replay/stage.js" */

/** Browsers allow only so many changes of the address. */
const delayMs = 150;

/**
 * Keeps the address and the page alike. What an address lacks, or has no sense in, stays as it is.
 * @param {Head} head @param {Sight} sight @param {Playback} playback @param {Stage} stage @param {Following} following
 */
export function address(head, sight, playback, stage, following) {
    const views = stage.board.views.map((name) => name.toLowerCase());
    let timer = 0;

    function write() {
        const fields = new URLSearchParams({ turn: String(playback.turn), seat: String(sight.seat) });
        if (sight.piece !== null) fields.set("piece", String(sight.piece));
        if (stage.board.choose && !sight.pinned) fields.set("auto", "1");
        if (views.length > 1) fields.set("view", views[stage.view]);
        history.replaceState(null, "", `#${fields}`);
    }

    /** @param {string} url @returns {number | undefined} Its turn. */
    function obey(url) {
        const fields = new URLSearchParams(new URL(url).hash.slice(1));
        const [turn, seat, id] = ["turn", "seat", "piece"].map((name) =>
            /^-?\d+$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : undefined,
        );
        const isSeat = seat !== undefined && seat in head.seating;
        if (isSeat || id !== undefined)
            following.pin({ seat: isSeat ? seat : sight.seat, id: id ?? null }, !fields.has("auto"));
        const view = views.indexOf(fields.get("view") ?? "");
        if (view >= 0 && view !== stage.view) stage.setView(view);
        return turn;
    }

    function update() {
        clearTimeout(timer);
        if (!playback.playing) timer = setTimeout(write, delayMs);
    }

    addEventListener("hashchange", ({ newURL }) => playback.stopAt(obey(newURL) ?? playback.turn));
    return { obey, update };
}
