// A headless Firefox, driven through WebDriver BiDi on a port of its own choosing. FIREFOX names the program.
const { spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const fs = require("node:fs");
const { join } = require("node:path");
const Socket = require("ws");

/** These keep it from calling home. */
const PREFERENCES = {
    "network.dns.disabled": true,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "datareporting.policy.dataSubmissionEnabled": false,
    "browser.shell.checkDefaultBrowser": false,
};
/** @type {Record<string, string | undefined>} As WebDriver spells them. */
const KEYS = {
    Tab: "\uE004",
    Shift: "\uE008",
    Escape: "\uE00C",
    End: "\uE010",
    Home: "\uE011",
    ArrowLeft: "\uE012",
    ArrowUp: "\uE013",
    ArrowRight: "\uE014",
    ArrowDown: "\uE015",
};

/** @param {Spot} spot */
const wholePixels = ({ x, y }) => ({ x: Math.round(x), y: Math.round(y) });

/** @implements {Driver} */
class Firefox {
    constructor() {
        /** @type {string[]} */
        this.faults = [];
        this.messages = new EventEmitter();
        this.sent = 0;
        this.context = "";
        /** @type {any} */
        this.process = null;
        /** @type {any} */
        this.socket = null;
    }

    /** @param {string} profile */
    async start(profile) {
        const lines = Object.entries(PREFERENCES).map(([name, value]) => `user_pref("${name}", ${value});\n`);
        fs.writeFileSync(join(profile, "user.js"), lines.join(""));
        const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"];
        this.process = spawn(process.env.FIREFOX || "firefox-esr", flags, { stdio: ["ignore", "ignore", "pipe"] });
        const address = await new Promise((resolve, reject) => {
            let said = "";
            this.process.on("exit", () => reject(new Error(said))).stderr.on("data", (/** @type {string} */ chunk) => {
                const found = /listening on (ws:\S+)\s/.exec((said += chunk));
                if (found) resolve(found[1]);
            });
        });
        this.socket = new Socket(`${address}/session`);
        this.socket.on("message", (/** @type {string} */ text) => {
            const message = JSON.parse(text);
            if (message.type !== "event") this.messages.emit(`reply ${message.id}`, message);
            else if (message.params.level === "error") this.faults.push(message.params.text);
        });
        await once(this.socket, "open");
        await this.send("session.new", { capabilities: {} });
        await this.send("session.subscribe", { events: ["log.entryAdded"] });
        this.context = (await this.send("browsingContext.create", { type: "tab" })).context;
    }

    /**
     * @param {string} method
     * @param {object} params
     */
    async send(method, params = {}) {
        const id = ++this.sent;
        this.socket.send(JSON.stringify({ id, method, params: { context: this.context, ...params } }));
        const [{ result, error, message }] = await once(this.messages, `reply ${id}`);
        if (error) throw new Error(`${method}: ${message}`);
        return result;
    }

    /** @param {object[]} actions */
    async perform(...actions) {
        await this.send("input.performActions", { actions });
    }

    /** @type {Driver["resize"]} */
    async resize(width, height) {
        await this.send("browsingContext.setViewport", { viewport: { width, height } });
    }

    /** @type {Driver["open"]} */
    async open(url) {
        await this.send("browsingContext.navigate", { url, wait: "complete" });
    }

    /** @type {Driver["evaluate"]} */
    async evaluate(expression) {
        const call = { expression, target: { context: this.context }, awaitPromise: true };
        const { result, exceptionDetails } = await this.send("script.evaluate", call);
        if (exceptionDetails) throw new Error(exceptionDetails.text);
        return result.value;
    }

    /** @type {Driver["press"]} */
    async press(key, withShift) {
        const values = [...(withShift ? [KEYS.Shift] : []), KEYS[key] || key];
        const all = (/** @type {string} */ type) => values.map((value) => ({ type, value }));
        await this.perform({ type: "key", id: "keys", actions: [...all("keyDown"), ...all("keyUp").reverse()] });
    }

    /**
     * @param {"mouse" | "touch"} pointerType
     * @param {Spot[][]} paths
     * @param {boolean} isPressed
     */
    async point(pointerType, paths, isPressed) {
        await this.perform(...paths.map((path, index) => {
            const [first, ...rest] = path.map((spot) => ({ type: "pointerMove", ...wholePixels(spot) }));
            const button = (/** @type {string} */ type) => (isPressed ? [{ type, button: 0 }] : []);
            const actions = [first, ...button("pointerDown"), ...rest, ...button("pointerUp")];
            return { type: "pointer", id: `${pointerType} ${index}`, parameters: { pointerType }, actions };
        }));
    }

    /** @type {Driver["mouse"]} */
    async mouse(path, isPressed) {
        await this.point("mouse", [path], isPressed);
    }

    /** @type {Driver["wheel"]} */
    async wheel(spot, pixels) {
        const scroll = { type: "scroll", ...wholePixels(spot), deltaX: 0, deltaY: pixels };
        await this.perform({ type: "wheel", id: "wheel", actions: [scroll] });
    }

    /** @type {Driver["touch"]} */
    async touch(paths) {
        await this.point("touch", paths, true);
    }

    async screenshot() {
        return (await this.send("browsingContext.captureScreenshot")).data;
    }

    async stop() {
        const ended = once(this.process, "exit");
        if (this.socket) this.socket.terminate();
        this.process.kill();
        await ended;
    }
}

module.exports = { Firefox };
