/** @import { Box, Frame, Head, Look, Pen } from "web/replay/types.js" */
/** @import { Camera } from "web/replay/camera.js" */
import { clamp } from "web/common/numbers.js";
import { colourOf } from "web/common/players.js";
import { channels, colour } from "web/common/theme.js";
import { around, line, write } from "web/replay/canvas.js";
import { paintShape } from "web/replay/shapes.js";

/** Pixels to a cell, from which on it has a shape, a sign, lines around it, or its amount written out. */
const least = { shape: 5, sign: 13, lines: 15, amount: 30 };
const heatShades = 256;
const bitmap = document.createElement("canvas");

/** @param {Look} look */
export const paintOf = (look, player = look.player) => look.colour || colourOf(Math.max(player, 0));

/** The ground, with so much of a colour mixed in. @param {string} paint @param {number} share */
function mixed(paint, share) {
    const top = channels(paint);
    return [...channels("ground").map((ground, index) => Math.round(ground + (top[index] - ground) * share)), 255];
}

/** Small amounts are the commonest, so they get more than their share of the shades. @param {number} share */
export const heatOf = (share) => share ** 0.8;

/** Black or white, whichever shows on it. @param {string} paint */
function inkOn(paint) {
    const [red, green, blue] = channels(paint);
    return 0.3 * red + 0.59 * green + 0.11 * blue > 135 ? "#10151d" : "#ffffff";
}

/** @param {Pen} pen @param {Camera} camera @param {Box} box @param {Frame} frame @param {Head["style"]} style */
export function drawCells(pen, { scale, left, top }, box, frame, style) {
    const [firstX, endX] = [Math.floor(-left / scale), Math.ceil((box.width - left) / scale)].map((x) =>
        clamp(x, 0, frame.width),
    );
    const [firstY, endY] = [Math.floor(-top / scale), Math.ceil((box.height - top) / scale)].map((y) =>
        clamp(y, 0, frame.height),
    );
    if (firstX === endX || firstY === endY) return;
    /** @param {(value: number, x: number, y: number) => void} visit With the middle of the cell. */
    const eachCell = (visit) => {
        for (let y = firstY; y < endY; y++)
            for (let x = firstX; x < endX; x++)
                visit(frame.cells[y * frame.width + x], left + (x + 0.5) * scale, top + (y + 0.5) * scale);
    };

    // A pixel for each cell, stretched.
    /** @param {Look} look */
    const cover = ({ shape }) =>
        shape === "block" ? 1 : shape === "none" || scale >= least.shape ? 0 : shape === "tile" ? 1 : 0.55;
    const shades = style.amount
        ? Array.from({ length: heatShades }, (_, shade) => mixed("heat", heatOf(shade / (heatShades - 1))))
        : style.cells.map((look) => mixed(paintOf(look), cover(look)));
    const palette = new Uint32Array(new Uint8Array(shades.flat()).buffer);
    const image = new ImageData(endX - firstX, endY - firstY);
    const pixels = new Uint32Array(image.data.buffer);
    let next = 0;
    eachCell((value) => {
        pixels[next++] =
            palette[style.amount ? Math.round((heatShades - 1) * Math.min(value / style.fullAmount, 1)) : value];
    });
    [bitmap.width, bitmap.height] = [image.width, image.height];
    bitmap.getContext("2d")?.putImageData(image, 0, 0);
    pen.imageSmoothingEnabled = scale * devicePixelRatio < 2;
    pen.drawImage(bitmap, left + firstX * scale, top + firstY * scale, image.width * scale, image.height * scale);

    if (scale >= least.lines) {
        pen.globalAlpha = 0.45;
        for (let x = firstX; x <= endX; x++)
            line(pen, "rule", 1, left + x * scale, top + firstY * scale, left + x * scale, top + endY * scale);
        for (let y = firstY; y <= endY; y++)
            line(pen, "rule", 1, left + firstX * scale, top + y * scale, left + endX * scale, top + y * scale);
        pen.globalAlpha = 1;
    }
    if (style.amount && scale >= least.amount)
        eachCell((value, x, y) => {
            const paint = value > 0.6 * style.fullAmount ? "ground" : value > 0.1 * style.fullAmount ? "ink" : "faint";
            if (value > 0) write(pen, String(value), x, y, { size: Math.min(13, scale / 3), paint });
        });
    if (!style.amount && scale >= least.shape)
        eachCell((value, x, y) => {
            const look = style.cells[value];
            if (look.shape !== "none" && look.shape !== "block")
                around(pen, x, y, scale / 2, () => paintShape(pen, look.shape, paintOf(look), look.player));
            if (look.sign && look.shape !== "trail" && scale >= least.sign)
                write(pen, look.sign, x, y + scale / 25, {
                    size: 0.58 * scale,
                    bold: true,
                    paint: inkOn(paintOf(look)),
                });
        });
    pen.strokeStyle = colour("rule");
    pen.lineWidth = 1;
    pen.strokeRect(left + 0.5, top + 0.5, frame.width * scale - 1, frame.height * scale - 1);
}
