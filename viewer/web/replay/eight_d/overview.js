/** @import { Box, Pen, Sight } from "web/replay/types.js" */
/** @import { Camera } from "web/replay/camera.js" */
/** @import { Bot, Spot } from "web/replay/eight_d/bots.js" */
import { clamp, counted } from "web/common/numbers.js";
import { colourOf } from "web/common/players.js";
import { colour } from "web/common/theme.js";
import { around, brackets, holds, Labels, line, within } from "web/replay/canvas.js";
import { boxAround, deadLast, drawBlow, drawBot, isShown } from "web/replay/eight_d/bots.js";

/** In hundredths of a step, as the bots' places are. */
const leastReach = 220;
const mostBotsWithAllLinks = 24;
const mostBotsKeptApart = 64;

/** @param {Pen} pen */
export function paintFight(pen) {
    const glow = pen.createRadialGradient(0, 0, 0, 0, 0, 1.3);
    glow.addColorStop(0, `${colour("danger")}90`);
    glow.addColorStop(1, `${colour("danger")}00`);
    pen.fillStyle = glow;
    pen.fillRect(-1.3, -1.3, 2.6, 2.6);
}

/** Moves points until none hides another, as a killer would hide the bot whose cell it took. @param {number[][]} points @param {number} gap */
function pushApart(points, gap) {
    const rounds = 12;
    for (let round = 0; round < rounds; round++)
        for (const [index, one] of points.entries())
            for (const other of points.slice(0, index)) {
                const [across, down] = [one[0] - other[0], one[1] - other[1]];
                const push = (gap - Math.hypot(across, down)) / 2;
                if (push <= 0) continue;
                const angle = Math.atan2(down, across);
                [Math.cos(angle), Math.sin(angle)].forEach((share, axis) => {
                    one[axis] += push * share;
                    other[axis] -= push * share;
                });
            }
}

/**
 * A flat map of who is near whom, with a link from each bot to its nearest enemy.
 * @param {Pen} pen @param {Box} box @param {Camera} camera @param {Bot[]} bots @param {Sight} sight
 * @returns {Spot[]}
 */
export function drawOverview(pen, box, camera, bots, { previous, glide, seat }) {
    const shown = bots.filter((bot) => isShown(bot, seat)).sort(deadLast);
    const places = bots.map((bot) => {
        const before = previous.pieces.get(bot.id) ?? bot;
        return [before.x + (bot.x - before.x) * glide, before.y + (bot.y - before.y) * glide];
    });
    const radius = clamp(Math.sqrt((box.width * box.height) / bots.length) / 6.5, 4, 22);
    const [reachX, reachY] = [0, 1].map((axis) =>
        Math.max(leastReach, ...shown.map((bot) => Math.abs(places[bot.id][axis]))),
    );
    const fit = Math.max(
        0.001,
        Math.min((box.width / 2 - radius - 24) / reachX, (box.height / 2 - radius - 20) / reachY),
    );
    camera.frame(box, box.width, box.height);
    const points = places.map(([x, y]) => [
        camera.left + (box.width / 2 + x * fit) * camera.scale,
        camera.top + (box.height / 2 + y * fit) * camera.scale,
    ]);
    const size = Math.min(22, radius * Math.sqrt(camera.scale));
    if (shown.length <= mostBotsKeptApart)
        pushApart(
            shown.map(({ id }) => points[id]),
            3 * size,
        );

    pen.beginPath();
    pen.roundRect(box.x, box.y, box.width, box.height, 8);
    pen.fillStyle = colour("ground");
    pen.fill();
    within(pen, box, () => {
        for (const { id, heat } of shown.filter((bot) => bot.heat > 0)) {
            pen.globalAlpha = heat;
            around(pen, points[id][0], points[id][1], 2.4 * size, paintFight);
        }
        pen.globalAlpha = 1;
        const links = shown.filter(
            (bot) => bot.alive && bot.nearestEnemy >= 0 && (shown.length <= mostBotsWithAllLinks || bot.id === seat),
        );
        pen.setLineDash([2, 5]);
        for (const { id, nearestEnemy } of links)
            if (id < nearestEnemy || !links.some((other) => other.id === nearestEnemy && other.nearestEnemy === id))
                line(pen, "faint", 1.2, ...points[id], ...points[nearestEnemy]);
        pen.setLineDash([]);
        for (const bot of shown) drawBot(pen, bot, points[bot.id][0], points[bot.id][1], size);
        for (const bot of shown) if (bot.victim >= 0) drawBlow(pen, points[bot.id], points[bot.victim], size + 4);
        if (shown.includes(bots[seat])) brackets(pen, points[seat][0], points[seat][1], size + 5);

        const labels = new Labels(pen, box);
        for (const { id, damage } of shown)
            if (damage >= 0) labels.add(`−${damage}`, points[id][0], points[id][1] - size - 13, "danger", true);
        for (const { id, name, player } of shown.filter((bot) => size < 14 && (size >= 8 || bot.id === seat)))
            labels.add(name, points[id][0], points[id][1] + size + 13, colourOf(player), id === seat);
        for (const bot of links) {
            const [from, to] = [points[bot.id], points[bot.nearestEnemy]];
            const [x, y] = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
            const isClear = shown.every(
                ({ id }) => Math.hypot((points[id][0] - x) / (size + 22), (points[id][1] - y) / (size + 8)) > 1,
            );
            if (isClear && bot.heat < 1) labels.add(counted(bot.stepsToEnemy, "step"), x, y, "faint");
        }
    });
    return shown
        .filter(({ id }) => holds(box, points[id][0], points[id][1]))
        .map((bot) => ({ box: boxAround(points[bot.id][0], points[bot.id][1], size + 4), bot }));
}
