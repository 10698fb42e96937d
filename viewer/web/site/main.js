// The pages of standings: the first page of a report or a league, the page of one of the league's bots, or an entrant's.

/** @import { Site } from "web/site/types.js" */
import { pageData } from "web/common/data.js";
import { html } from "web/common/dom.js";
import { themeButton } from "web/common/theme.js";
import { botPage } from "web/site/bot.js";
import { entrantPage } from "web/site/entrant.js";
import { followServer, renew } from "web/site/live.js";
import { standingsPage } from "web/site/standings.js";

const main = html("main");
const theme = themeButton();

/** @param {Site} site */
function show(site) {
    const { title, subtitle, cards } = site.entrant
        ? entrantPage(site, site.entrant)
        : site.bot === undefined
          ? standingsPage(site)
          : botPage(site, site.standings[site.bot]);
    const heading = html("div", {}, html("h1", {}, title), html("p", { class: "faint" }, ...subtitle));
    renew(main, [html("header", {}, heading, theme), ...cards.flatMap((card) => (card ? [card] : []))]);
}

/** @param {Site} first */
function start(first) {
    show(first);
    document.body.append(main);
    if (!first.live) return;
    const trouble = document.body.appendChild(html("div", { id: "trouble", role: "status" }));
    followServer(
        (site) => show(/** @type {Site} */ (site)),
        (text) => (trouble.textContent = text),
    );
}

const data = /** @type {Site | null} */ (await pageData());
if (data) start(data);
