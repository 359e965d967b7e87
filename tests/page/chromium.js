// A headless Chromium, driven through the DevTools protocol on a pipe. CHROMIUM names the program.
const { spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");

const FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
    // Chromium will not start as root with its sandbox.
    ...(process.getuid && process.getuid() === 0 ? ["--no-sandbox"] : []),
];
/** @type {Record<string, number | undefined>} The browser acts on these keys itself, and knows them by number. */
const KEY_CODES = { Tab: 9, Enter: 13, Escape: 27, " ": 32, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };

/** @implements {Driver} */
class Chromium {
    constructor() {
        /** @type {string[]} */
        this.faults = [];
        this.messages = new EventEmitter();
        this.sent = 0;
        /** @type {string | undefined} */
        this.sessionId = undefined;
        /** @type {any} */
        this.process = null;
    }

    /** @param {string} profile */
    async start(profile) {
        this.process = spawn(process.env.CHROMIUM || "chromium", [...FLAGS, `--user-data-dir=${profile}`], {
            stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
        });
        let pending = "";
        this.process.stdio[4].setEncoding("utf8").on("data", (/** @type {string} */ chunk) => {
            const texts = (pending + chunk).split("\0");
            pending = texts.pop() || "";
            for (const text of texts) this.receive(JSON.parse(text));
        });
        const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
        this.sessionId = (await this.send("Target.attachToTarget", { targetId, flatten: true })).sessionId;
        for (const domain of ["Page", "Network", "Runtime", "Log"]) await this.send(`${domain}.enable`);
    }

    /** @param {{id: number, method?: string, params: any}} message */
    receive(message) {
        const { id, method, params } = message;
        const isFault = method === "Runtime.exceptionThrown" ||
            (method === "Log.entryAdded" && params.entry.level === "error") ||
            (method === "Network.requestWillBeSent" && params.type !== "Document");
        if (isFault) this.faults.push(JSON.stringify(params));
        this.messages.emit(method || `reply ${id}`, message);
    }

    /**
     * @param {string} method
     * @param {object} params
     */
    async send(method, params = {}) {
        const id = ++this.sent;
        this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`);
        const [{ result, error }] = await once(this.messages, `reply ${id}`);
        if (error) throw new Error(`${method}: ${error.message}`);
        return result;
    }

    /** @type {Driver["resize"]} */
    async resize(width, height, isPhone) {
        const deviceScaleFactor = isPhone ? 2 : 1;
        await this.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor, mobile: isPhone });
        await this.send("Emulation.setTouchEmulationEnabled", { enabled: isPhone });
    }

    /** @type {Driver["open"]} */
    async open(url) {
        const loaded = once(this.messages, "Page.loadEventFired");
        await this.send("Page.navigate", { url });
        await loaded;
    }

    /** @type {Driver["evaluate"]} */
    async evaluate(expression) {
        const { result, exceptionDetails } = await this.send("Runtime.evaluate", { expression, awaitPromise: true });
        if (exceptionDetails) throw new Error(result.description);
        return result.value;
    }

    /** @type {Driver["press"]} */
    async press(key, withShift) {
        const event = { key, modifiers: withShift ? 8 : 0, windowsVirtualKeyCode: KEY_CODES[key] };
        await this.send("Input.dispatchKeyEvent", { type: "keyDown", text: key.length === 1 ? key : "", ...event });
        await this.send("Input.dispatchKeyEvent", { type: "keyUp", ...event });
    }

    /** @type {Driver["mouse"]} */
    async mouse(path, isPressed) {
        const send = (/** @type {object} */ event) => this.send("Input.dispatchMouseEvent", event);
        const button = isPressed ? { button: "left", clickCount: 1 } : {};
        await send({ type: "mouseMoved", ...path[0] });
        if (isPressed) await send({ type: "mousePressed", ...path[0], ...button });
        for (const spot of path.slice(1)) await send({ type: "mouseMoved", ...spot, ...button });
        if (isPressed) await send({ type: "mouseReleased", ...path[path.length - 1], ...button });
    }

    /** @type {Driver["wheel"]} */
    async wheel(spot, pixels) {
        await this.send("Input.dispatchMouseEvent", { type: "mouseWheel", ...spot, deltaX: 0, deltaY: pixels });
    }

    /** @type {Driver["touch"]} */
    async touch(paths) {
        for (const at of paths[0].keys()) {
            const touchPoints = paths.map((path, id) => ({ ...path[at], id }));
            await this.send("Input.dispatchTouchEvent", { type: at === 0 ? "touchStart" : "touchMove", touchPoints });
        }
        await this.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }

    async screenshot() {
        return (await this.send("Page.captureScreenshot")).data;
    }

    async stop() {
        const ended = once(this.process, "exit");
        this.process.kill();
        await ended;
    }
}

module.exports = { Chromium };
