// A headless Chromium, driven through the DevTools protocol on a pipe. CHROMIUM names the program.
const { spawn } = require("node:child_process");
const { EventEmitter, once } = require("node:events");
const { pathToFileURL } = require("node:url");

const FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--remote-debugging-pipe",
    "--window-size=1400,1000",
    // Chromium will not start as root with its sandbox.
    ...(process.getuid() === 0 ? ["--no-sandbox"] : []),
];

class Browser {
    constructor(profile) {
        this.process = spawn(process.env.CHROMIUM || "chromium", [...FLAGS, `--user-data-dir=${profile}`], {
            stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"],
        });
        this.messages = new EventEmitter();
        this.sent = 0;
        let pending = "";
        this.process.stdio[4].setEncoding("utf8").on("data", (chunk) => {
            const texts = (pending + chunk).split("\0");
            pending = texts.pop();
            for (const text of texts) {
                const message = JSON.parse(text);
                this.messages.emit(message.method || `reply ${message.id}`, message);
            }
        });
        this.messages.on("Network.requestWillBeSent", ({ params }) => this.requests.push(params.request.url));
        this.messages.on("Runtime.exceptionThrown", ({ params }) => this.faults.push(params.exceptionDetails));
        this.messages.on("Log.entryAdded", ({ params }) => {
            if (params.entry.level === "error") this.faults.push(params.entry);
        });
    }

    async send(method, params = {}) {
        const id = ++this.sent;
        this.process.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId: this.sessionId })}\0`);
        const [{ result, error }] = await once(this.messages, `reply ${id}`);
        if (error) throw new Error(`${method}: ${error.message}`);
        return result;
    }

    async open(file) {
        this.requests = [];
        this.faults = [];
        if (!this.sessionId) {
            const { targetId } = await this.send("Target.createTarget", { url: "about:blank" });
            Object.assign(this, await this.send("Target.attachToTarget", { targetId, flatten: true }));
            for (const domain of ["Page", "Network", "Runtime", "Log"]) await this.send(`${domain}.enable`);
        }
        const loaded = once(this.messages, "Page.loadEventFired");
        await this.send("Page.navigate", { url: pathToFileURL(file).href });
        await loaded;
    }

    /** The value of `expression` for each element that `selector` finds, which it knows as `it`. */
    async each(selector, expression = "it.textContent") {
        const { result } = await this.send("Runtime.evaluate", {
            expression: `[...document.querySelectorAll(${JSON.stringify(selector)})].map((it) => ${expression})`,
            returnByValue: true,
        });
        return result.value;
    }

    async press(key, { shift = false } = {}) {
        for (const type of ["keyDown", "keyUp"]) {
            await this.send("Input.dispatchKeyEvent", { type, key, modifiers: shift ? 8 : 0 });
        }
    }

    /** Moves the mouse to a share of the way across and down the first such element. */
    async point(selector, across = 0.5, down = 0.5) {
        const [box] = await this.each(selector, "it.getBoundingClientRect().toJSON()");
        const spot = { x: box.x + across * box.width, y: box.y + down * box.height };
        await this.send("Input.dispatchMouseEvent", { type: "mouseMoved", ...spot });
        return spot;
    }

    async click(selector, across) {
        const spot = await this.point(selector, across);
        for (const type of ["mousePressed", "mouseReleased"]) {
            await this.send("Input.dispatchMouseEvent", { type, ...spot, button: "left", clickCount: 1 });
        }
    }

    async close() {
        const ended = once(this.process, "exit");
        this.process.kill();
        await ended;
    }
}

module.exports = { Browser };
