// The replay page in a real browser. tests/page/run starts it, with the program's path in ASTAR.
const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, afterEach, test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");
const { Browser } = require("./browser.js");

const root = path.join(__dirname, "../..");
const program = process.env.ASTAR;
const rough = path.join(root, "mazes/rough.txt");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "astar-page-"));
const browser = new Browser(path.join(folder, "profile"));
const GRAPH = "start: S\ngoal: G\nS -- A 1\nS -> B 4\nA -- B 2\nB -> G 3\nB -> G 5\nh(A) = 4\nh(B) = 2.5\n";
let pages = 0;

function saved(name, text) {
    fs.writeFileSync(path.join(folder, name), text);
    return path.join(folder, name);
}

/** Opens the page that a command writes, and returns what the command prints. */
async function openPage(...words) {
    const page = path.join(folder, `${++pages}.html`);
    const printed = execFileSync(program, [...words, "-o", page], { encoding: "utf8", stdio: "pipe" });
    await browser.open(page);
    return printed;
}

const position = async () => (await browser.each("#slider", "it.valueAsNumber"))[0];
const rowsOf = (list) => browser.each(`.${list} tbody tr`, "[...it.cells].map((cell) => cell.textContent)");
const tip = async () => (await browser.each("#tip", "it.hidden ? null : it.textContent"))[0];

async function squareColour(row, col) {
    const [pixel] = await browser.each("canvas", `[...it.getContext("2d").getImageData(${col}, ${row}, 1, 1).data]`);
    return `rgb(${pixel.slice(0, 3).join(", ")})`;
}

afterEach(() => {
    assert.deepEqual(browser.faults, []);
    assert.equal(browser.requests.length, 1, "the page asks for nothing but itself");
});

after(async () => {
    await browser.close();
    fs.rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

test("buttons, keys and the slider move through the search", async () => {
    await openPage("solve", rough);
    assert.deepEqual(await browser.each("h2"), ["A* 24 expanded, cost 13"]);
    const moves = [
        [() => browser.press("Home"), 0],
        [() => browser.press("ArrowLeft"), 0],
        [() => browser.press("ArrowRight", { shift: true }), 10],
        [() => browser.click("#back"), 9],
        [() => browser.click("#slider", 0.5), 12],
        [() => browser.press("ArrowRight"), 13],
        [() => browser.click("#step"), 14],
        [() => browser.click("#first"), 0],
        [() => browser.click("#last"), 24],
    ];
    for (const [move, expected] of moves) {
        await move();
        assert.equal(await position(), expected, String(move));
    }
});

test("play starts again, pauses, and stops at the end", async () => {
    await openPage("solve", rough, "--algo", "dijkstra");
    await browser.each("#speed", "it.value = '1'");
    await browser.click("#play");
    await browser.press(" ");
    const paused = await position();
    await sleep(1100);
    assert.ok(paused < 80);
    assert.equal(await position(), paused);
    await browser.each("#speed", "it.value = '100'");
    await browser.press(" ");
    while ((await position()) < 80) await sleep(50);
    assert.deepEqual(await browser.each("#play"), ["Play"]);
});

test("squares have the legend's colours, and their numbers under the pointer", async () => {
    await openPage("solve", rough);
    const legend = new Map(await browser.each(".legend li", "[it.textContent, it.firstChild.style.background]"));
    await browser.press("Home");
    await browser.point("canvas", 3.5 / 12, 3.5 / 8);
    assert.equal(await tip(), "(3,3) not reached\ncosts 1 to enter");
    await browser.press("ArrowRight");
    await browser.press("ArrowRight");
    assert.equal(await tip(), "(3,3) open\ng = 2   h = 7   f = 9\ncosts 1 to enter");
    const squares = { closed: [3, 1], current: [3, 2], open: [3, 3], rough: [3, 5], wall: [5, 5] };
    for (const [key, square] of Object.entries(squares)) {
        assert.equal(await squareColour(...square), legend.get(key), key);
    }
    await browser.point("h1");
    assert.equal(await tip(), null);
});

for (const flags of ["--algo bfs", "--algo dfs", "--algo dfs --mark expanded", "--algo bfs --backward"]) {
    test(`the lists are those of the trace with ${flags}`, async () => {
        const printed = await openPage("solve", rough, "--trace", ...flags.split(" "));
        const lines = [...printed.matchAll(/open = \[(.*)\] closed = \[(.*)\]/g)];
        assert.equal(lines.length, await position());
        await browser.press("Home");
        for (const [, open, closed] of lines.slice(0, 20)) {
            assert.equal((await rowsOf("open")).map(([name]) => name).join(", "), open);
            assert.equal((await rowsOf("closed")).map(([name]) => name).join(", "), closed);
            await browser.press("ArrowRight");
        }
    });
}

test("a graph shows an improved entry once, and the route on its cheapest edges", async () => {
    await openPage("solve", saved("graph.txt", GRAPH));
    assert.deepEqual(await browser.each(".edge", "it.classList.contains('taken')"), [true, false, true, true, false]);
    await browser.press("Home");
    await browser.press("ArrowRight");
    assert.deepEqual(await rowsOf("open"), [["A", "1", "4", "5"], ["B", "4", "2.5", "6.5"]]);
    await browser.press("ArrowRight");
    assert.deepEqual(await rowsOf("open"), [["B", "3", "2.5", "5.5"]]);
    await browser.point(".vertex");
    assert.equal(await tip(), "A current\ng = 1   h = 4   f = 5");
});

test("a backward search marks one-way edges in their own direction", async () => {
    await openPage("solve", saved("graph.txt", GRAPH), "--backward");
    await browser.press("ArrowLeft");
    assert.deepEqual(await browser.each(".edge", "it.classList.contains('taken')"), [false, false, true, true, false]);
});

test("compared searches play side by side, and the quicker one waits", async () => {
    await openPage("compare", rough, "--algo", "astar", "--algo", "dijkstra");
    await browser.press("ArrowLeft");
    assert.deepEqual(await browser.each("h2"), ["A* 24 expanded, cost 13", "Dijkstra 79 expanded"]);
});

test("the lists have room for long costs", async () => {
    await openPage("solve", path.join(root, "mazes/lake.txt"), "--moves", "8");
    assert.deepEqual(await browser.each(".rows", "it.scrollWidth <= it.clientWidth"), [true, true]);
});

test("names stay text", async () => {
    const name = "</script><img src=x>{{data}}&amp;'é";
    const file = saved("<b>&{{script}}.csv", `${name},G,1\n`);
    await openPage("solve", file, "--directed", "--start", name, "--goal", "G");
    assert.deepEqual((await rowsOf("closed")).map(([first]) => first), ["G", name]);
    assert.deepEqual(await browser.each("title, h1"), [path.basename(file), path.basename(file)]);
    assert.deepEqual(await browser.each("img"), []);
});
