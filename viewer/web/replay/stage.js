/** @import { Board, Piece, Sight } from "web/replay/types.js" */
import { byId, html, showTip, tabs } from "web/common/dom.js";
import { around, freshPen } from "web/replay/canvas.js";

const zoomStep = 1.5;
const dragThreshold = 5;

/** The canvas that a board is drawn on, with its buttons, its legend, and the pointer: hover, click, drag and pinch. */
export class Stage {
    canvas = /** @type {HTMLCanvasElement} */ (byId("board"));
    #sight;
    view = 0;
    onView = () => {};
    setView;
    /** @type {Map<number, PointerEvent>} */
    #pointers = new Map();
    /** @type {PointerEvent | null} */
    #hover = null;
    #dragged = 0;

    /** @param {Board} board @param {Sight} sight @param {(piece: Piece) => void} follow */
    constructor(board, sight, follow) {
        this.board = board;
        this.#sight = sight;
        this.setView = tabs(byId("views"), board.views, (index) => {
            this.view = index;
            board.setView(index);
            this.draw();
            this.onView();
        });
        byId("refollow").addEventListener("click", () => {
            board.refollow?.();
            this.draw();
        });
        byId("zoom-in").addEventListener("click", () => this.zoom(zoomStep));
        byId("zoom-out").addEventListener("click", () => this.zoom(1 / zoomStep));
        byId("centre").addEventListener("click", () => this.centre());
        this.#listen(follow);
        this.#drawLegend();
        byId("frame").style.setProperty("--aspect", String(board.aspect(sight.frame)));
        // A view can be chosen once the board knows its size.
        this.draw();
        new ResizeObserver(() => this.draw()).observe(this.canvas);
        addEventListener("themechange", () => {
            this.#drawLegend();
            this.draw();
        });
    }

    draw() {
        const [pen, box] = freshPen(this.canvas);
        if (box.width > 0 && box.height > 0) this.board.draw(pen, box, this.#sight);
        byId("refollow").hidden = !this.board.adrift?.();
        // A finger on the whole board scrolls the page, and one on a part of it pans.
        this.canvas.style.touchAction = this.board.zoomed() ? "none" : "pan-y";
        if (this.#hover) showTip(this.#inspect(this.#hover).lines, this.#hover.clientX, this.#hover.clientY);
    }

    nextView() {
        this.setView((this.view + 1) % this.board.views.length);
    }

    /** @param {number} factor */
    zoom(factor, x = this.canvas.clientWidth / 2, y = this.canvas.clientHeight / 2) {
        this.board.zoom(factor, x, y);
        this.draw();
    }

    /** @param {number} across @param {number} down */
    pan(across, down) {
        this.board.pan(across, down);
        this.draw();
    }

    centre() {
        this.board.centre();
        this.draw();
    }

    /** @param {PointerEvent} event */
    #inspect(event) {
        const { left, top } = this.canvas.getBoundingClientRect();
        return this.board.inspect(event.clientX - left, event.clientY - top, this.#sight);
    }

    /** @param {PointerEvent | null} event */
    #hoverAt(event) {
        this.#hover = event;
        const found = event && this.#inspect(event);
        showTip(found?.lines ?? [], event?.clientX, event?.clientY);
        this.canvas.style.cursor = found?.piece ? "pointer" : this.board.zoomed() ? "grab" : "";
    }

    /** @param {(piece: Piece) => void} follow */
    #listen(follow) {
        const canvas = this.canvas;
        addEventListener("pointerdown", () => this.#hoverAt(null), { capture: true });
        addEventListener("scroll", () => this.#hoverAt(null));
        canvas.addEventListener("pointerdown", (event) => {
            if (this.#pointers.size === 0) this.#dragged = 0;
            this.#pointers.set(event.pointerId, event);
            canvas.setPointerCapture(event.pointerId);
        });
        canvas.addEventListener("pointermove", (event) => this.#move(event));
        canvas.addEventListener("pointerup", (event) => {
            if (!this.#pointers.delete(event.pointerId) || this.#dragged > dragThreshold) return;
            const { piece } = this.#inspect(event);
            this.#hoverAt(event);
            if (piece) follow(piece);
        });
        canvas.addEventListener("pointercancel", (event) => this.#pointers.delete(event.pointerId));
        canvas.addEventListener("pointerleave", (event) => event.pointerType === "touch" || this.#hoverAt(null));
        canvas.addEventListener("dblclick", (event) => this.zoom(2, event.offsetX, event.offsetY));
        canvas.addEventListener(
            "wheel",
            (event) => {
                // Where the page scrolls, the wheel is left to do that.
                if (!event.ctrlKey && document.documentElement.scrollHeight > innerHeight) return;
                event.preventDefault();
                const pixels = event.deltaMode === 0 ? event.deltaY : 40 * event.deltaY;
                this.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), event.offsetX, event.offsetY);
            },
            { passive: false },
        );
    }

    /** @param {PointerEvent} event */
    #move(event) {
        const before = this.#pointers.get(event.pointerId);
        if (!before) return this.#hoverAt(event);
        const other = [...this.#pointers.values()].find((each) => each !== before);
        this.#pointers.set(event.pointerId, event);
        const [across, down] = [event.clientX - before.clientX, event.clientY - before.clientY];
        this.#dragged += Math.hypot(across, down);
        if (!other) return this.#dragged > dragThreshold && this.pan(across, down);
        /** @param {PointerEvent} one */
        const span = (one) => Math.max(1, Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY));
        const { left, top } = this.canvas.getBoundingClientRect();
        this.zoom(span(event) / span(before), other.clientX - left, other.clientY - top);
    }

    #drawLegend() {
        const side = 18;
        const entries = this.board.legend(this.#sight.frame).map(([name, paint]) => {
            const sample = html("canvas", { "aria-hidden": true });
            around(freshPen(sample, side, side)[0], side / 2, side / 2, 6.5, paint);
            return html("span", {}, sample, name);
        });
        byId("legend").replaceChildren(...entries);
    }
}
