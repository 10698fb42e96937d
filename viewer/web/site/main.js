// The pages of standings: the first page of a report or a league, or the page of one of the league's bots.

/** @import { Site } from "web/site/types.js" */
import { pageData } from "web/common/data.js";
import { html } from "web/common/dom.js";
import { themeButton } from "web/common/theme.js";
import { botPage } from "web/site/bot.js";
import { standingsPage } from "web/site/standings.js";

const site = /** @type {Site} */ (await pageData());
const { title, subtitle, cards } =
    site.bot === undefined ? standingsPage(site) : botPage(site, site.standings[site.bot]);
const heading = html("div", {}, html("h1", {}, title), html("p", { class: "faint" }, ...subtitle));
document.body.append(html("main", {}, html("header", {}, heading, themeButton()), ...cards));
