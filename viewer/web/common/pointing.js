/** Pixels that a finger may slip in a tap. */
const slip = 10;

/**
 * Pointing along a horizontal axis. A finger that comes down may be about to scroll the page, so it counts only once
 * it has gone sideways, or is lifted where it came down.
 * @param {HTMLElement} element
 * @param {(event: PointerEvent, pressed: boolean) => void} point
 */
export function onPointing(element, point) {
    /** @type {PointerEvent | null} */
    let down = null;
    let sideways = false;
    Object.assign(element.style, { touchAction: "pan-y pinch-zoom", userSelect: "none" });
    element.addEventListener("pointerdown", (event) => {
        [down, sideways] = [event.isPrimary ? event : null, false];
        element.setPointerCapture(event.pointerId);
        if (event.pointerType === "mouse") point(event, event.button === 0);
    });
    element.addEventListener("pointermove", (event) => {
        if (event.pointerType === "mouse") return point(event, down !== null && event.buttons === 1);
        if (!down) return;
        const across = Math.abs(event.clientX - down.clientX);
        sideways ||= across > slip && across > 2 * Math.abs(event.clientY - down.clientY);
        if (sideways) point(event, true);
    });
    element.addEventListener("pointerup", (event) => {
        const tapped = down && Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) <= slip;
        if (tapped && event.pointerType !== "mouse") point(event, true);
        down = null;
    });
}
