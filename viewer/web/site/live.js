// A page from a league's server asks for itself again and again, so it needs no other address than its own.

import { unpack } from "web/common/data.js";

const betweenLooksMs = 2000;

/** A change of the page would spoil a click or a selection. */
let isPressed = false;
addEventListener("pointerdown", () => (isPressed = true));
for (const end of ["pointerup", "pointercancel", "blur"]) addEventListener(end, () => (isPressed = false));
const readerIsBusy = () => isPressed || getSelection()?.isCollapsed === false;

let wantsAll = false;
addEventListener("click", ({ target }) => (wantsAll ||= target instanceof Element && target.matches("button.more")));

/**
 * @param {(data: unknown) => void} show Gets each new state of the page.
 * @param {(trouble: string) => void} tell Gets why there is no news, or nothing.
 */
export async function followServer(show, tell) {
    let shown = document.getElementById("data")?.textContent;
    for (;;) {
        await new Promise((resolve) => setTimeout(resolve, betweenLooksMs));
        if (document.hidden) continue;
        const answer = await fetch(location.href, { cache: "no-cache" }).catch(() => null);
        const page = answer?.ok ? await answer.text().catch(() => "") : "";
        const packed = /<script type="text\/plain" id="data">([^<]*)</.exec(page)?.[1];
        tell(packed ? "" : answer?.status === 404 ? "This link is no longer valid." : "The server does not answer.");
        if (!packed || packed === shown || readerIsBusy()) continue;
        shown = packed;
        show(await unpack({ textContent: packed }));
    }
}

/**
 * Gives an element new children, and keeps what the reader has unfolded and scrolled to.
 * @param {HTMLElement} parent @param {Node[]} children
 */
export function renew(parent, children) {
    const scrolled = [...parent.querySelectorAll("[id]")].map((each) => {
        const { scrollLeft, scrollTop } = each.closest(".scroll") ?? each;
        return { id: each.id, scrollLeft, scrollTop, open: each.hasAttribute("open") };
    });
    const focused = document.activeElement;
    const top = scrollY;
    parent.replaceChildren(...children);
    for (const { id, scrollLeft, scrollTop, open } of scrolled) {
        const element = document.getElementById(id);
        if (element instanceof HTMLDetailsElement) element.open = open;
        if (scrollLeft > 0 || scrollTop > 0) (element?.closest(".scroll") ?? element)?.scrollTo(scrollLeft, scrollTop);
    }
    if (wantsAll) for (const more of parent.querySelectorAll("button.more")) more.dispatchEvent(new Event("click"));
    if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
    if (scrollY !== top) scrollTo(scrollX, top);
}
