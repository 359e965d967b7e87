// The lists against what the program prints, and the tip against the lists.
const assert = require("node:assert/strict");
const { test } = require("node:test");

/** @typedef {import("./visitor.js").Visitor} Visitor */

const MAZE = "S.~G\n.#..\n...G\n";
const GRAPH = "start: S\ngoal: G\nS -- A 1\nS -> B 4\nA -- B 2\nB -> G 3\nB -> G 5\nh(A) = 4\nh(B) = 2.5\n";

/**
 * Runs in the page. At each step, the lists; and the tips of the next and the latest entry, opened from their rows.
 * @param {number} last
 */
function walkThrough(last) {
    const rowsOf = (/** @type {string} */ selector) => [...document.querySelectorAll(`${selector} [data-place]`)]
        .map((row) => ({
            place: row.getAttribute("data-place"),
            cells: [...row.children].map((cell) => cell.textContent),
        }));
    return Array.from({ length: last + 1 }, (_, step) => {
        Object.assign(document.querySelectorAll("input")[0], { value: step }).dispatchEvent(new Event("input"));
        const tips = [...document.querySelectorAll(".list tbody tr:first-child")].map((row) => {
            row.dispatchEvent(new Event("click", { bubbles: true }));
            return rowsOf("#tip");
        });
        const [open, closed, dropped, trail] = [".open", ".closed", ".dropped", ".trail"].map(rowsOf);
        return { open, closed, dropped, trail, tips };
    });
}

/** @param {Visitor} visitor */
function testEverySearch(visitor) {
    const searches = [
        "--turn-cost 1", "--algo bfs --tree --goal 2,1", "--visit-all", "--algo ids --goal 1,2", "--algo idastar",
        "--algo beam --width 1", "--algo bidirectional", "--algo dfs --order h --goal-test generated",
    ];
    for (const flags of searches) {
        test(`the tip has a square's own entries, as the lists have them, with ${flags}`, async () => {
            const maze = visitor.saved("maze.txt", MAZE);
            const command = ["solve", maze, "--json", "--expansions", ...flags.split(" ")];
            const printed = JSON.parse(await visitor.open(command));
            const moments = await visitor.run(walkThrough, await visitor.position());
            const expansions = printed.expansions.map((/** @type {number[]} */ [row, col]) => String(4 * row + col));
            assert.deepEqual(moments.slice(0, -1).map(({ open }) => open[0].place), expansions);
            assert.deepEqual(moments.slice(1).map(({ closed, trail }) => [...closed, ...trail][0].place), expansions);
            for (const { open, closed, dropped, tips } of moments) {
                const names = [...open, ...closed].map(({ cells }) => cells[0]);
                assert.equal(new Set(names).size, names.length, `the lists tell entries apart: ${names}`);
                for (const tip of tips) {
                    const listed = (/** @type {typeof open} */ list) =>
                        list.filter(({ place }) => place === tip[0].place).map(({ cells }) => cells);
                    const told = (/** @type {RegExp} */ status) =>
                        tip.filter(({ cells }) => status.test(cells[0] || "")).map(({ cells }) => cells.slice(1));
                    assert.deepEqual(told(/open/), listed(open));
                    assert.deepEqual(told(/dropped/), listed(dropped));
                    if (closed.length > 0) assert.deepEqual(told(/current|closed/), listed(closed));
                }
            }
            const hasClosedList = !/tree|ids|idastar/.test(flags);
            assert.equal((await visitor.texts(".closed")).length, hasClosedList ? 1 : 0);
        });
    }
}

/** @param {Visitor} visitor */
function testEntries(visitor) {
    testEverySearch(visitor);

    test("the lists are those of the trace", async () => {
        const printed = await visitor.open("solve rough.txt --trace --algo dfs --mark expanded --backward");
        const lines = [...printed.matchAll(/open = \[(.*)\] closed = \[(.*)\]/g)].map((line) => line.slice(1));
        assert.equal(lines.length, await visitor.position());
        const moments = await visitor.run(walkThrough, lines.length - 1);
        const spell = (/** @type {{cells: unknown[]}[]} */ list) => list.map(({ cells }) => cells[0]).join(", ");
        assert.deepEqual(moments.map(({ open, closed }) => [spell(open), spell(closed)]), lines);
    });

    test("a graph shows an improved entry once", async () => {
        await visitor.open(["solve", visitor.saved("graph.txt", GRAPH)]);
        await visitor.type("Home n");
        assert.deepEqual(await visitor.rows(".open"), [["A", "S", "1", "4", "5"], ["B", "S", "4", "2.5", "6.5"]]);
        await visitor.type("n");
        assert.deepEqual(await visitor.rows(".open"), [["B", "A", "3", "2.5", "5.5"]]);
        assert.deepEqual(await visitor.texts(".story"), ["Step 2 expands A, updates 1."]);
        await visitor.browser.mouse([await visitor.spotOfText("A")], false);
        assert.deepEqual(await visitor.rows("#tip"), [["current", "A", "S", "1", "4", "5"]]);
    });

    test("a graph's map has the h that each search used, or none", async () => {
        const graph = visitor.saved("graph.txt", GRAPH);
        const estimates = async () => (await visitor.drawn())
            .filter(({ text }) => /^h=|\+/.test(text)).map(({ panel, text }) => `${panel} ${text}`).sort();
        await visitor.open(["compare", graph, "--algo", "astar", "--algo", "dijkstra", "--weight", "2"]);
        await visitor.type("Home");
        assert.deepEqual(await estimates(), ["0 0+0=0", "0 h=0", "0 h=5", "0 h=8"]);
        await visitor.open(["solve", graph, "--backward"]);
        assert.deepEqual(await estimates(), []);
    });

    test("the limits of the rounds lead to their ends", async () => {
        await visitor.open("solve romania.txt --algo idastar");
        assert.deepEqual(await visitor.texts(".rounds button"), ["366", "393", "413", "415", "417", "418"]);
        await visitor.press(".rounds button");
        assert.deepEqual(await visitor.texts(".story"), ["Step 1 expands Arad. The limit rises to 393."]);
        await visitor.type("]");
        assert.deepEqual(await visitor.texts(".progress"), ["limit 393, 3 expanded"]);
    });

    test("names stay text", async () => {
        const name = "</script><img src=x>{{data}}&amp;'é";
        const file = visitor.saved("<b>&{{script}}.csv", `${name},G,1\n`);
        await visitor.open(["distances", file, "--directed", "--start", name]);
        assert.deepEqual((await visitor.rows(".closed")).map(([first]) => first), ["G", name]);
        assert.deepEqual(await visitor.texts("h1"), ["Distances · <b>&{{script}}.csv"]);
        assert.ok((await visitor.texts("#verdict"))[0].includes(name));
        assert.equal(await visitor.run(() => document.images.length), 0);
    });
}

module.exports = { testEntries };
