// Reading what viewer/document.cpp put in the page.

import { html } from "web/common/dom.js";

/**
 * @param {{textContent: string | null}} holder
 * @returns {Promise<unknown>}
 */
export async function unpack(holder) {
    const text = atob(holder.textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** A page is mostly damaged by a download that stopped early. @param {string} loss What that means for the reader. */
export function reportLoss(loss) {
    document.querySelector("style.unread")?.remove();
    document.getElementById("loss")?.remove();
    document.body.prepend(html("p", { id: "loss", role: "alert" }, `This page was cut short or damaged. ${loss}`));
}

/** @returns {Promise<unknown>} Nothing if it is not all there, which the page then says. */
export async function pageData() {
    const holder = document.getElementById("data");
    const data = holder && (await unpack(holder).catch(() => null));
    if (data) for (const each of document.querySelectorAll(".unread")) each.remove();
    else reportLoss("Only its title is left.");
    return data;
}
