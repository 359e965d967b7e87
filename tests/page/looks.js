// What is in view, and in which colour, on a desktop and on a phone.
const assert = require("node:assert/strict");
const { test } = require("node:test");

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** @param {Visitor} visitor */
function testLayout(visitor) {
    const listsFit = () => visitor.run(() =>
        [...document.querySelectorAll(".rows, html")].every((it) => it.scrollWidth <= it.clientWidth));

    test("all of eleven maps are in view under the verdict, and each has its lists", async () => {
        await visitor.open("compare lake.txt --algo all --depth 9 --max-expanded 3000");
        const [verdict, footer] = await visitor.boxes("#verdict, footer");
        const maps = await visitor.boxes("canvas");
        assert.equal(maps.length, 11);
        assert.ok(maps.every((map) => map.top > verdict.bottom && map.bottom < footer.top && map.height > 120));
        assert.ok(footer.bottom <= 800);
        await visitor.press(".panel:nth-child(10) .name");
        assert.deepEqual(await visitor.texts(".lists h2, .closed h3"), ["Hill", "Closed: 6"]);
        await visitor.press(".panel:nth-child(10) .enlarge");
        assert.deepEqual(await visitor.texts(".name"), ["Hill"]);
    });

    test("two searches play in step with their lists beneath, and the quicker one waits", async () => {
        await visitor.open("compare rough.txt --algo astar --algo dijkstra");
        await visitor.type("ArrowLeft");
        assert.deepEqual(await visitor.texts(".progress"), ["cost 13, 24 expanded", "79 expanded"]);
        assert.deepEqual(await visitor.texts(".closed h3"), ["Closed: 24", "Closed: 79"]);
        assert.ok(await listsFit());
        await visitor.open("compare rough.txt --algo astar --algo dijkstra --moves 8");
        assert.ok(await listsFit());
    });

    test("on a phone the header is low, the controls fit a finger and no number is cut off", async () => {
        await visitor.open("solve lake.txt --moves 8", "phone");
        assert.ok((await visitor.boxes("header"))[0].height < 667 / 6);
        for (const { width, height } of await visitor.boxes("footer button, .tools button, select, input, summary")) {
            assert.ok(width >= 44 && height >= 44);
        }
        assert.ok((await visitor.boxes("footer"))[0].bottom <= 667.5);
        assert.ok(await listsFit());
    });

    for (const screen of /** @type {const} */ (["desktop", "phone"])) {
        test(`twenty towns are legible, in view and where the file puts them on a ${screen}`, async () => {
            await visitor.open("solve romania.txt", screen);
            const [map] = await visitor.boxes("canvas");
            const towns = (await visitor.drawn()).filter(({ text }) => /^[A-Z]/.test(text));
            assert.ok(screen === "phone" ? towns.length >= 18 : towns.length === 20);
            for (const { text, x, y, width, size } of towns) {
                assert.ok(x - width / 2 >= map.left && x + width / 2 <= map.right, text);
                assert.ok(y > map.top && y < map.bottom, text);
                assert.ok(size >= (screen === "phone" ? 11 : 14), text);
            }
            const [north, east] = [await visitor.spotOfText("Oradea"), await visitor.spotOfText("Eforie")];
            assert.ok(north.y < east.y && north.x < east.x);
        });
    }
}

/** @param {Visitor} visitor */
function testColours(visitor) {
    /** @type {(at: (row: number, col: number) => Spot, row: number, col: number) => Promise<string>} */
    const colourOf = (at, row, col) => visitor.colourAt(at(row + 0.35, col + 0.35));

    test("squares have the legend's colours, and their numbers under the pointer", async () => {
        await visitor.open("solve rough.txt");
        const [legend, { at }] = [await visitor.legend(), await visitor.squares([3, 1], 10)];
        await visitor.type("Home n n n");
        const squares = { closed: [3, 2], current: [3, 3], open: [2, 3], rough: [3, 5], wall: [5, 5] };
        for (const [key, [row, col]] of Object.entries(squares)) {
            assert.equal(await colourOf(at, row, col), legend[key], key);
        }
        await visitor.browser.mouse([at(3, 6)], false);
        assert.deepEqual(await visitor.texts("#tip"), ["(3,6) not reached, costs 3 to enter"]);
        await visitor.browser.mouse([{ x: 5, y: 5 }], false);
        assert.deepEqual(await visitor.texts("#tip"), []);
    });

    test("a square that was expanded stays so, whatever other headings are open there", async () => {
        await visitor.open(["solve", visitor.saved("row.txt", "S...G\n"), "--turn-cost", "1"]);
        const [legend, { at }] = [await visitor.legend(), await visitor.squares([0, 0], 4)];
        assert.equal(await colourOf(at, 0, 2), legend.closed);
        await visitor.browser.mouse([at(0, 0)], false);
        assert.deepEqual(await visitor.rows("#tip"), [
            ["open", "(0,0)←", "(0,1)→", "4", "4", "8"],
            ["closed", "(0,0)", "", "0", "4", "4"],
        ]);
    });

    test("a raster is shaded by cost beside a scale, and a one-way square says so", async () => {
        const twelve = [...Array(12).keys()];
        const rows = twelve.map((row) => twelve.map((col) => 1.5 + 12 * row + col));
        await visitor.open(["solve", visitor.saved("costs.csv", rows.join("\n"))]);
        await visitor.type("Home");
        const { at } = await visitor.squares([0, 0], 11);
        const reds = [];
        for (const row of [1, 5, 10]) reds.push(parseInt((await colourOf(at, row, 5)).slice(4)));
        assert.ok(reds[0] > reds[1] && reds[1] > reds[2]);
        assert.ok(Object.keys(await visitor.legend()).some((key) => /1\.5.*144\.5/.test(key)));

        await visitor.open(["solve", visitor.saved("lane.txt", "S.>.G\n"), "--one-way", ">=r"]);
        await visitor.type("Home Tab ArrowRight ArrowRight");
        assert.deepEqual(await visitor.texts("#tip"), ["(0,2) not reached, costs 1 to enter, one way: right"]);
    });

    test("waypoints are joined by straight lines", async () => {
        await visitor.open(["solve", visitor.saved("room.txt", "S....\n.....\n....G\n"), "--smooth"]);
        const [legend, { at }] = [await visitor.legend(), await visitor.squares([0, 0], 4)];
        assert.equal(await visitor.colourAt(at(0.75, 1.5)), legend.waypoints);
    });
}

/** @param {Visitor} visitor */
function testLooks(visitor) {
    testLayout(visitor);
    testColours(visitor);
}

module.exports = { testLooks };
