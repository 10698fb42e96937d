// Reading what viewer/document.cpp put in the page.

/**
 * @param {{textContent: string | null}} holder
 * @returns {Promise<unknown>}
 */
export function unpack(holder) {
    const text = atob(holder.textContent ?? "");
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate"))).json();
}

/** A page is mostly damaged by a download that stopped early. @param {unknown} error */
export function reportDamage(error) {
    document.body.textContent = `This page is damaged or incomplete, and cannot be shown. (${error})`;
}

/** @returns {Promise<unknown>} */
export async function pageData() {
    try {
        return await unpack(/** @type {Element} */ (document.getElementById("data")));
    } catch (error) {
        reportDamage(error);
        throw error;
    }
}
