// Drives the Chromium that is on the PATH, with the network off, through its DevTools pipe. It reads a list of steps as
// JSON on standard input, and prints one object: what each step with a `name` gave, and under `problems` every
// exception, message and request for the network that a page caused. A step is an object with one of these keys:
//
//   open: "page.html#turn=3"   with `size`: [width, height], `dark` and `phone`. A page on http://127.0.0.1 may ask
//                              its own server, and no other.
//   choose: ["#file", "bot.py"]   gives a file to that input
//   keys: [" ", "End"]         presses them
//   click, hover: EXPRESSION   a point as [x, y], or an element. On a `phone`, a click is a finger's tap.
//   drag: EXPRESSION           from there `by`: [across, down], with the mouse or on a `phone` with a finger
//   read: EXPRESSION           gives its value, once any promise is settled
//   picture: "page.png"
//
// After any step, `until: EXPRESSION` waits for that to be true. With `timed`, a step gives the milliseconds that it
// took, as `wall` by the clock and as `cpu` for the processor time of all of Chromium's processes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve as absolute } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * @typedef {object} Step
 * @property {string} [name]
 * @property {string} [open]
 * @property {number[]} [size]
 * @property {boolean} [dark]
 * @property {boolean} [phone]
 * @property {string[]} [choose]
 * @property {string[]} [keys]
 * @property {string} [click]
 * @property {string} [hover]
 * @property {string} [drag]
 * @property {number[]} [by]
 * @property {string} [read]
 * @property {string} [picture]
 * @property {string} [until]
 * @property {boolean} [timed]
 */

const patienceMs = 90_000;
/** The browser itself acts on these only by their codes. @type {Record<string, number>} */
const keyCodes = { Tab: 9, Escape: 27 };
const profile = mkdtempSync(join(tmpdir(), "arena-browser-"));
const flags = [
    "--headless",
    "--remote-debugging-pipe",
    `--user-data-dir=${profile}`,
    "--disable-gpu",
    "--no-first-run",
];
flags.push("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic");
flags.push("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--disable-extensions", "--hide-scrollbars");
// Chromium does not start as root without this.
if (process.getuid?.() === 0) flags.push("--no-sandbox");
const chromium = spawn("chromium", flags, { stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"] });
// Its helpers hold its pipes, and write to the profile until they end.
const exited = once(chromium, "close");
let complaints = "";
chromium.stderr?.on("data", (text) => (complaints += text));

/** @type {string[]} */
const problems = [];
/** @type {Map<number, (message: any) => void>} */
const waiting = new Map();
let unread = "";
/** @type {Set<string>} */
const servers = new Set();
/** @type {import("node:stream").Readable} */ (chromium.stdio[4]).setEncoding("utf8").on("data", (text) => {
    const messages = (unread + text).split("\0");
    unread = messages.pop() ?? "";
    for (const message of messages.map((each) => JSON.parse(each))) {
        const { id, method, params } = message;
        waiting.get(id)?.(message);
        if (["Runtime.exceptionThrown", "Runtime.consoleAPICalled", "Log.entryAdded"].includes(method))
            problems.push(params.exceptionDetails?.exception?.description ?? JSON.stringify(params));
        if (
            method === "Network.requestWillBeSent" &&
            !/^(file|data):/.test(params.request.url) &&
            !servers.has(new URL(params.request.url).origin)
        )
            problems.push(`a request for ${params.request.url}`);
    }
});

/** @type {string | undefined} */
let sessionId;
let isPhone = false;

/** @param {string} method @returns {Promise<any>} */
async function call(method, params = {}, toPage = true) {
    const id = waiting.size + 1;
    const answer = new Promise((resolve) => waiting.set(id, resolve));
    /** @type {import("node:stream").Writable} */ (chromium.stdio[3]).write(
        `${JSON.stringify({ id, method, params, sessionId: toPage ? sessionId : undefined })}\0`,
    );
    const { result, error } = await Promise.race([answer, exited.then(() => ({ error: { message: complaints } }))]);
    if (error) throw new Error(`${method}: ${error.message}`);
    return result;
}

/** @param {string} expression */
async function read(expression) {
    const { result, exceptionDetails } = await call("Runtime.evaluate", {
        expression,
        returnByValue: true,
        awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(`${expression}: ${exceptionDetails.exception?.description}`);
    return result.value;
}

/** It asks again if the page is left meanwhile. @param {string} expression */
async function until(expression) {
    const isTrue = () => read(`Promise.resolve(${expression}).then(Boolean)`).catch(() => false);
    for (const start = performance.now(); !(await isTrue());) {
        if (problems.length > 0 || performance.now() - start > patienceMs)
            throw new Error(
                `never true: ${expression}\n${problems.join("\n")}\n${(await read("document.body.innerText")).slice(0, 500)}`,
            );
        await new Promise((resolve) => setTimeout(resolve, 15));
    }
}

/** It leaves the last page, since one that differs only in its fragment would not be loaded again. @param {Step} step */
async function prepareWindow({ size: [width, height] = [1280, 800], dark = false, phone = false }) {
    isPhone = phone;
    await call("Page.navigate", { url: "about:blank" });
    await call("Emulation.setDeviceMetricsOverride", {
        width,
        height,
        deviceScaleFactor: phone ? 2 : 1,
        mobile: phone,
    });
    await call("Emulation.setTouchEmulationEnabled", { enabled: phone });
    await call("Emulation.setEmulatedMedia", {
        features: [{ name: "prefers-color-scheme", value: dark ? "dark" : "light" }],
    });
}

/** @param {string} page */
async function open(page) {
    const [path, fragment] = page.split("#");
    const isServed = path.startsWith("http://127.0.0.1:");
    if (isServed) servers.add(new URL(path).origin);
    await call("Network.emulateNetworkConditions", {
        offline: !isServed,
        latency: 0,
        downloadThroughput: -1,
        uploadThroughput: -1,
    });
    const { errorText } = await call("Page.navigate", {
        url: (isServed ? path : pathToFileURL(path).href) + (fragment ? `#${fragment}` : ""),
    });
    if (errorText) throw new Error(`${page}: ${errorText}`);
}

/** Gives a function that tells how long it has been. */
async function startTiming() {
    /** @returns {Promise<{id: number, cpuTime: number}[]>} */
    const processes = async () => (await call("SystemInfo.getProcessInfo", {}, false)).processInfo;
    const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
    const start = performance.now();
    return async () => ({
        wall: performance.now() - start,
        cpu: 1000 * (await processes()).reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0),
    });
}

/** The browser finds what a finger has hit, and scrolls, by what it has drawn. A tap on a link may leave the page. */
const drawn = () => until("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");

/** @param {string} expression @returns {Promise<number[]>} */
function pointOf(expression) {
    return read(`((target) => {
        if (Array.isArray(target)) return target;
        target.scrollIntoView({ block: "${isPhone ? "center" : "nearest"}" });
        const box = target.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + box.height / 2];
    })(${expression})`);
}

/** Presses, moves and lets go. @param {number[]} from @param {number[]} [by] */
async function stroke([x, y], [across, down] = [0, 0]) {
    const moves = across === 0 && down === 0 ? 0 : 8;
    /** @param {"mousePressed" | "mouseMoved" | "mouseReleased"} type @param {number} share */
    function send(type, share) {
        const point = { x: x + across * share, y: y + down * share };
        if (!isPhone) return call("Input.dispatchMouseEvent", { type, ...point, button: "left", clickCount: 1 });
        return call("Input.dispatchTouchEvent", {
            type: { mousePressed: "touchStart", mouseMoved: "touchMove", mouseReleased: "touchEnd" }[type],
            touchPoints: type === "mouseReleased" ? [] : [point],
            timestamp: (touchClock += type === "mouseReleased" && moves > 0 ? 0.5 : 0.02),
        });
    }
    await (isPhone ? drawn() : call("Input.dispatchMouseEvent", { type: "mouseMoved", x, y }));
    // A finger has its own clock, so that a busy machine makes no long press of a tap. It rests before it is lifted
    // from a drag, which would else fling the page.
    let touchClock = Date.now() / 1000;
    await send("mousePressed", 0);
    for (let move = 1; move <= moves; move++) await send("mouseMoved", move / moves);
    await send("mouseReleased", 1);
    if (isPhone || moves > 0) await drawn();
}

/** @param {Step} step */
async function take(step) {
    if (step.open) await prepareWindow(step);
    const elapsed = step.timed ? await startTiming() : undefined;
    if (step.open) await open(step.open);
    if (step.choose) {
        const { result } = await call("Runtime.evaluate", {
            expression: `document.querySelector("${step.choose[0]}")`,
        });
        await call("DOM.setFileInputFiles", { objectId: result.objectId, files: [absolute(step.choose[1])] });
    }
    for (const key of step.keys ?? []) {
        const text = key.length === 1 ? key : undefined;
        await call("Input.dispatchKeyEvent", { type: "keyDown", key, text, windowsVirtualKeyCode: keyCodes[key] });
        await call("Input.dispatchKeyEvent", { type: "keyUp", key });
    }
    if (step.click || step.drag) await stroke(await pointOf(step.click ?? step.drag ?? ""), step.by);
    if (step.hover) {
        const [x, y] = await pointOf(step.hover);
        await call("Input.dispatchMouseEvent", { type: "mouseMoved", x, y });
    }
    if (step.until) await until(step.until);
    if (step.picture) writeFileSync(step.picture, (await call("Page.captureScreenshot")).data, "base64");
    const value = step.read && (await read(step.read));
    return elapsed ? elapsed() : value;
}

try {
    const { targetId } = await call("Target.createTarget", { url: "about:blank" });
    ({ sessionId } = await call("Target.attachToTarget", { targetId, flatten: true }));
    for (const domain of ["Runtime", "Log", "Network"]) await call(`${domain}.enable`);
    /** @type {Record<string, unknown>} */
    const results = { problems };
    for (const step of /** @type {Step[]} */ (JSON.parse(readFileSync(0, "utf8")))) {
        const result = await take(step);
        if (step.name) results[step.name] = result ?? null;
    }
    console.log(JSON.stringify(results));
} finally {
    chromium.kill();
    await exited;
    rmSync(profile, { recursive: true, force: true, maxRetries: 20 });
}
