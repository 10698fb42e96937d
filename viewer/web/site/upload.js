// The form by which an entrant hands in a file.

/** @import { Entrant } from "web/site/types.js" */
import { html } from "web/common/dom.js";
import { card } from "web/site/parts.js";

/** @param {File} file @param {number} maxBytes @returns {Promise<[accepted: boolean, text: string]>} */
async function send(file, maxBytes) {
    if (file.size > maxBytes) return [false, `A file may have up to ${maxBytes >> 20} MiB.`];
    try {
        const answer = await fetch(`./${encodeURIComponent(file.name)}`, { method: "PUT", body: file });
        // A proxy's own refusal is a page of HTML.
        const isOurs = answer.headers.get("Content-Type")?.startsWith("text/plain");
        return [answer.ok, isOurs ? await answer.text() : `The server says ${answer.status} ${answer.statusText}.`];
    } catch {
        return [false, "The file could not be sent. Choose it again, and try once more."];
    }
}

/** @param {Entrant} entrant */
function makeCard({ refusal, maxBytes }) {
    if (refusal) return card("Hand in a bot", "", true, html("p", {}, refusal));
    const input = html("input", { id: "file", type: "file", required: true, "aria-label": "Your bot" });
    const button = html("button", { id: "hand-in" }, "Hand in");
    const said = html("p", { id: "said", role: "status" });
    const form = html("form", { id: "upload" }, input, button);
    form.addEventListener("submit", async (event) => {
        event.preventDefault();
        const file = input.files?.[0];
        if (!file) return;
        button.disabled = true;
        said.className = "faint";
        said.textContent = `Sending ${file.name}…`;
        const [accepted, text] = await send(file, maxBytes);
        said.className = accepted ? "faint" : "danger";
        said.textContent = accepted ? `${file.name} has arrived.` : text;
        button.disabled = false;
        form.reset();
    });
    const curl = html("code", {}, `curl -T my_bot.zip ${new URL(".", location.href)}`);
    const help = html("p", { class: "faint" }, "Or from a terminal: ", curl);
    return card(
        "Hand in a bot",
        "its folder as a .zip or .tar.gz, or one file if it needs no other",
        true,
        form,
        said,
        help,
    );
}

/** @type {HTMLElement | undefined} */
let made;

/** It is made once, so that news of the league leaves a chosen file alone. @param {Entrant} entrant */
export const uploadCard = (entrant) => (made ??= makeCard(entrant));
