// Buttons, keys, the mouse, fingers and the address.
const assert = require("node:assert/strict");
const { test } = require("node:test");
const { setTimeout: sleep } = require("node:timers/promises");

/** @typedef {import("./visitor.js").Visitor} Visitor */

/** @param {Visitor} visitor */
function testPlaying(visitor) {
    test("buttons, keys and the slider move through the search", async () => {
        await visitor.open("solve rough.txt");
        /** @type {[string, number][]} */
        const moves = [
            ["Home", 0], ["ArrowLeft", 0], ["Shift+ArrowRight", 10], ["#back", 9], ["#slider", 12], ["ArrowRight", 13],
            ["#step", 14], ["Space", 15], ["#first", 0], ["n", 1], ["#last", 24],
        ];
        for (const [move, expected] of moves) {
            await (move.startsWith("#") ? visitor.press(move) : visitor.type(move));
            assert.equal(await visitor.position(), expected, move);
            assert.deepEqual(await visitor.texts("#play"), ["Play"], move);
        }
    });

    test("play starts again, pauses, and stops at the end", async () => {
        await visitor.open("solve rough.txt --algo dijkstra");
        const setSpeed = (/** @type {string} */ rate) =>
            visitor.run((value) => Object.assign(document.querySelectorAll("#speed")[0], { value }).id, rate);
        await setSpeed("10");
        await visitor.type("Space Space");
        const paused = await visitor.position();
        await sleep(250);
        assert.ok(paused < 80);
        assert.equal(await visitor.position(), paused);
        await setSpeed("300");
        await visitor.press("#play");
        await visitor.until(async () => (await visitor.position()) === 80);
        assert.deepEqual(await visitor.texts("#play"), ["Play"]);
    });

    test("after the browser's Back, the slider, the lists and the map are where they were left", async () => {
        await visitor.open("solve rough.txt");
        await visitor.press("#slider");
        await visitor.until(() => visitor.run(() => location.hash === "#step=12"));
        await visitor.open("solve wall.txt");
        await visitor.run(() => void setTimeout(() => history.back()));
        await visitor.until(async () => (await visitor.texts("#position"))[0] === "step 12 of 24");
        assert.deepEqual(await visitor.texts(".progress, .closed h3"), ["12 expanded", "Closed: 12"]);
        assert.equal(await visitor.run(() => document.querySelectorAll("input")[0].value), "12");
    });
}

/** @param {Visitor} visitor */
function testPicking(visitor) {
    test("the keyboard picks a square, and a click leaves the arrows to stepping", async () => {
        await visitor.open("solve rough.txt");
        await visitor.type("Home Tab ArrowRight ArrowRight n n");
        assert.deepEqual(await visitor.rows("#tip"), [["open", "(3,3)", "(3,2)", "2", "7", "9"]]);
        await visitor.type("Escape ArrowRight");
        assert.deepEqual([await visitor.texts("#tip"), await visitor.position()], [[], 3]);
        await visitor.browser.mouse([(await visitor.squares([3, 1], 10)).at(5, 5)], true);
        await visitor.type("ArrowRight");
        assert.deepEqual([await visitor.texts("#tip"), await visitor.position()], [["(5,5) wall"], 4]);
    });

    test("the wheel zooms about the pointer, a drag moves the map, and 0 fits it again", async () => {
        await visitor.open("solve rough.txt");
        const before = await visitor.spotOfText("S");
        await visitor.browser.wheel(before, -200);
        await visitor.until(async () => !(await visitor.drawn()).some(({ text }) => text === "G"));
        const zoomed = await visitor.spotOfText("S");
        assert.ok(Math.hypot(zoomed.x - before.x, zoomed.y - before.y) < 2);
        await visitor.browser.mouse([{ x: 400, y: 400 }, { x: 380, y: 390 }, { x: 350, y: 380 }], true);
        assert.ok(Math.abs((await visitor.spotOfText("S")).x - (zoomed.x - 50)) < 2);
        await visitor.type("0");
        assert.deepEqual(await visitor.spotOfText("S"), before);
    });

    test("a tap shows the tip and another hides it; a pinch zooms", async () => {
        await visitor.open("solve rough.txt", "phone");
        const { at, side } = await visitor.squares([3, 1], 10);
        await visitor.press("#first");
        await visitor.until(async () => (await visitor.position()) === 0);
        await visitor.browser.touch([[at(3, 1)]]);
        assert.deepEqual(await visitor.rows("#tip"), [["open", "(3,1)", "", "0", "9", "9"]]);
        const [tip] = await visitor.boxes("#tip");
        assert.ok(tip.left >= 0 && tip.right <= 375 && tip.top >= 0);
        await visitor.browser.touch([[at(3, 1)]]);
        assert.deepEqual(await visitor.texts("#tip"), []);

        const spread = (/** @type {number} */ way) => [1, 1.5, 2].map((by) => at(3, 2.5 + way * by));
        await visitor.browser.touch([spread(-1), spread(1)]);
        const [four, five] = [await visitor.spotOfText("4"), await visitor.spotOfText("5")];
        assert.ok(Math.abs((five.x - four.x) / side - 2) < 0.2, "the ruler's numbers are twice as far apart");
        assert.deepEqual(await visitor.texts("#tip"), []);
    });

    test("a large maze zooms in until its squares can be told apart", async () => {
        await visitor.open("solve --random --rows 200 --cols 300 --seed 1 --blocked 0");
        assert.deepEqual(await visitor.run(() => document.title), "A* · random maze, 200 × 300, seed 1");
        await visitor.type("Tab + + + + + +");
        const [four, five] = [await visitor.spotOfText("4"), await visitor.spotOfText("5")];
        assert.ok(five.x - four.x > 30);
    });
}

/** @param {Visitor} visitor */
function testControls(visitor) {
    testPlaying(visitor);
    testPicking(visitor);
}

module.exports = { testControls };
