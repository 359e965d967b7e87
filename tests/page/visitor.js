// Someone who makes pages with the program in ASTAR and uses them in the browser that BROWSER names.
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { setTimeout: sleep } = require("node:timers/promises");
const { pathToFileURL } = require("node:url");
const { Chromium } = require("./chromium.js");
const { Firefox } = require("./firefox.js");

/** @typedef {Spot & {text: string, size: number, width: number, panel: number}} DrawnText */

/** Runs in the page: draws the maps again, and returns what is written on them, in the window's pixels. */
function textsOnMaps() {
    /** @type {DrawnText[]} */
    const texts = [];
    const canvases = [...document.querySelectorAll("canvas")];
    const { fillText } = CanvasRenderingContext2D.prototype;
    /** @type {(this: CanvasRenderingContext2D, text: string, x: number, y: number) => void} */
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const corner = this.canvas.getBoundingClientRect();
        const size = parseFloat(this.font.replace("bold", ""));
        const [width, panel] = [this.measureText(text).width, canvases.indexOf(this.canvas)];
        texts.push({ text, size, width, panel, x: corner.x + x, y: corner.y + y - 0.36 * size });
        fillText.call(this, text, x, y);
    };
    dispatchEvent(new Event("resize"));
    CanvasRenderingContext2D.prototype.fillText = fillText;
    return texts;
}

class Visitor {
    constructor() {
        this.folder = fs.mkdtempSync(path.join(os.tmpdir(), "astar-page-"));
        /** @type {Driver} */
        this.browser = process.env.BROWSER === "firefox" ? new Firefox() : new Chromium();
        this.pages = 0;
        this.screen = "";
    }

    async arrive() {
        await this.browser.start(fs.mkdtempSync(path.join(this.folder, "profile-")));
    }

    async leave() {
        await this.browser.stop();
        fs.rmSync(this.folder, { recursive: true, force: true, maxRetries: 9 });
    }

    /**
     * @param {string} name
     * @param {string} text
     */
    saved(name, text) {
        fs.writeFileSync(path.join(this.folder, name), text);
        return path.join(this.folder, name);
    }

    /**
     * Opens the page that a command writes, and returns what the command prints.
     * @param {string | string[]} command Run in the folder of the sample mazes.
     * @param {"desktop" | "phone"} screen
     */
    async open(command, screen = "desktop") {
        const page = path.join(this.folder, `${++this.pages}.html`);
        const words = [...(typeof command === "string" ? command.split(" ") : command), "-o", page];
        const cwd = path.join(__dirname, "../../mazes");
        const { status, stdout, stderr } = spawnSync(process.env.ASTAR, words, { encoding: "utf8", cwd });
        if (status !== 0 && status !== 1) throw new Error(stderr);
        const isPhone = screen === "phone";
        if (screen !== this.screen) await this.browser.resize(isPhone ? 375 : 1280, isPhone ? 667 : 800, isPhone);
        this.screen = screen;
        const { href } = pathToFileURL(page);
        await this.browser.open(href);
        // The page before may still write its step into the address, which can pass for this one's arrival.
        await this.until(() => this.run((url) => location.href === url && document.readyState === "complete", href));
        return String(stdout);
    }

    /**
     * Runs a function in the page, where it can see nothing but its argument.
     * @template Given, Result
     * @param {(given: Given) => Result} script
     * @param {Given} [given]
     * @returns {Promise<Awaited<Result>>}
     */
    async run(script, given) {
        const call = `(${script})(${JSON.stringify(given)})`;
        const json = await this.browser.evaluate(`Promise.resolve(${call}).then((it) => JSON.stringify([it]))`);
        return JSON.parse(json)[0];
    }

    /** @param {string} selector The text of each such element that is on show. */
    texts(selector) {
        return this.run((wanted) => [...document.querySelectorAll(wanted)]
            .filter((it) => it.getClientRects().length > 0).map((it) => (it.textContent || "").trim()), selector);
    }

    /**
     * @param {string} selector
     * @returns {Promise<DOMRect[]>}
     */
    boxes(selector) {
        return this.run((wanted) => [...document.querySelectorAll(wanted)]
            .filter((it) => it.getClientRects().length > 0).map((it) => it.getBoundingClientRect()), selector);
    }

    /** @param {string} selector The cells of each row of a list or of the tip. */
    rows(selector) {
        return this.run((wanted) => [...document.querySelectorAll(`${wanted} tbody tr`)]
            .filter((it) => it.getClientRects().length > 0)
            .map((row) => [...row.children].map((cell) => cell.textContent)), selector);
    }

    drawn() {
        return this.run(textsOnMaps);
    }

    /** @param {string} text */
    async spotOfText(text) {
        const found = (await this.drawn()).find((it) => it.text === text);
        if (!found) throw new Error(`no map says ${text}`);
        return { x: found.x, y: found.y };
    }

    /**
     * Finds squares on the first map, from where its ends are drawn.
     * @param {number[]} start Its row and column.
     * @param {number} goalCol
     */
    async squares([startRow, startCol], goalCol) {
        const [start, goal] = [await this.spotOfText("S"), await this.spotOfText("G")];
        const side = (goal.x - start.x) / (goalCol - startCol);
        /** @type {(row: number, col: number) => Spot} */
        const at = (row, col) => ({ x: start.x + (col - startCol) * side, y: start.y + (row - startRow) * side });
        return { side, at };
    }

    /** @param {Spot} spot On the first map. */
    colourAt(spot) {
        return this.run(({ x, y }) => {
            const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
            const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
            const corner = canvas.getBoundingClientRect();
            const scale = devicePixelRatio;
            const pixel = context.getImageData((x - corner.x) * scale, (y - corner.y) * scale, 1, 1);
            return `rgb(${pixel.data.slice(0, 3).join(", ")})`;
        }, spot);
    }

    /** @returns {Promise<Record<string, string>>} */
    legend() {
        return this.run(() => Object.fromEntries([...document.querySelectorAll(".legend li")]
            .map((key) => [key.textContent, (key.querySelector("i") || document.body).style.color])));
    }

    async position() {
        return Number((await this.texts("#position"))[0].split(" ")[1]);
    }

    /** @param {string} keys With blanks between. `Space` is a blank, and `Shift+` may come before a key. */
    async type(keys) {
        for (const key of keys.split(" ")) {
            await this.browser.press(key === "Space" ? " " : key.replace("Shift+", ""), key.startsWith("Shift+"));
        }
    }

    /** @param {string} selector Clicks the middle of the first, or on a phone taps it. */
    async press(selector) {
        const [{ x, y, width, height }] = await this.boxes(selector);
        const spot = { x: x + width / 2, y: y + height / 2 };
        await (this.screen === "phone" ? this.browser.touch([[spot]]) : this.browser.mouse([spot], true));
    }

    /** @param {() => Promise<boolean>} holds For what a browser does in its own time. */
    async until(holds) {
        for (const deadline = Date.now() + 15000; !(await holds().catch(() => false)); await sleep(25)) {
            if (Date.now() > deadline) throw new Error(`never true: ${holds}`);
        }
    }
}

module.exports = { Visitor };
