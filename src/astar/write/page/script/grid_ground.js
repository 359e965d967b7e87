// The marks of a maze that no search changes: lines, costs, thin walls, one-way squares and rulers.
import { boxAround, drawLine, drawPill, drawText } from "./brush.js";
import { centreOf } from "./camera.js";
import { NONE, clamp, data } from "./data.js";

/** @typedef {import("./grid_map.js").GridMap} Ground */

/** The narrowest squares, in pixels, that have room for each detail. */
const ROOM_FOR = { thinWalls: 2, exits: 6, lines: 7, dots: 9, costs: 34 };

/** In the order of the bits of a plane of sides. */
export const SIDES = [
    { name: "up", x: 0, y: -1 },
    { name: "down", x: 0, y: 1 },
    { name: "left", x: -1, y: 0 },
    { name: "right", x: 1, y: 0 },
];

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Projection} view
 * @param {Ground} map
 */
export function drawGround(context, view, map) {
    const side = map.sideIn(view);
    drawGridLines(context, view, map);
    if (map.grid.plainCost !== null && side >= ROOM_FOR.dots) drawRoughMarks(context, view, map);
    if (map.barredExits.length > 0 && side >= ROOM_FOR.exits) {
        map.forEachInView(view, (place, box) => {
            if (map.costs[place] !== NONE) drawExits(context, box, map.barredExits[place], map.heights.length > 0);
        });
    }
    if (map.thinWalls.length > 0 && side >= ROOM_FOR.thinWalls) {
        const width = clamp(side / 8, side < 4 ? 0.6 : 1, 6);
        context.fillStyle = data.palette.wall;
        map.forEachInView(view, (place, box) => {
            const centre = centreOf(box);
            SIDES.forEach(({ x, y }, bit) => {
                if (!((map.thinWalls[place] >> bit) & 1)) return;
                const middle = { x: centre.x + (x * side) / 2, y: centre.y + (y * side) / 2 };
                const wall = boxAround(middle, width + (x ? 0 : side), width + (y ? 0 : side));
                context.fillRect(wall.x, wall.y, wall.width, wall.height);
            });
        });
    }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Projection} view
 * @param {Ground} map
 */
function drawGridLines(context, view, map) {
    const { box } = view;
    const side = map.sideIn(view);
    const { top, left, bottom, right } = map.windowOf(view);
    const sharp = (/** @type {number} */ at) => Math.round(at * devicePixelRatio) / devicePixelRatio;
    const thickness = Math.max(1, Math.floor(devicePixelRatio / 1.5)) / devicePixelRatio;
    const isFine = side < ROOM_FOR.lines;
    context.fillStyle = `${data.palette.wall}2c`;
    for (let row = isFine ? 0 : top; row <= bottom; row += isFine ? map.grid.rows : 1) {
        context.fillRect(box.x + left * side, sharp(box.y + row * side), (right - left) * side, thickness);
    }
    for (let col = isFine ? 0 : left; col <= right; col += isFine ? map.grid.cols : 1) {
        context.fillRect(sharp(box.x + col * side), box.y + top * side, thickness, (bottom - top) * side);
    }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Projection} view
 * @param {Ground} map
 */
function drawRoughMarks(context, view, map) {
    const side = map.sideIn(view);
    const colour = data.palette.roughInk;
    map.forEachInView(view, (place, { x, y }) => {
        const cost = map.grid.numbers[map.costs[place]];
        if (map.costs[place] === NONE || cost === map.grid.plainCost) return;
        if (side >= ROOM_FOR.costs && cost.length <= 4) {
            const centre = { x: x + side * (0.08 + 0.08 * cost.length), y: y + side * 0.17 };
            drawText(context, cost, centre, { size: side / 4, colour });
        } else {
            drawPill(context, boxAround({ x: x + side * 0.22, y: y + side * 0.22 }, side * 0.16), colour);
        }
    });
}

/**
 * An arrow on a one-way square, and on a slope a bar along each side that is too steep from here.
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {number} barred
 * @param {boolean} isSlope
 */
function drawExits(context, box, barred, isSlope) {
    const free = SIDES.filter((_, bit) => !((barred >> bit) & 1));
    const isOneWay = free.length === 1 && !isSlope;
    const centre = centreOf(box);
    /** @type {(way: Point, along: number, across: number) => Point} */
    const spot = (way, along, across) => ({
        x: centre.x + box.width * (way.x * along + way.y * across),
        y: centre.y + box.width * (way.y * along + way.x * across),
    });
    const width = clamp(box.width / 14, 1, 5);
    for (const way of SIDES) {
        if (isOneWay && free[0] === way) {
            const chevron = [spot(way, 0, -0.3), spot(way, 0.3, 0), spot(way, 0, 0.3)];
            drawLine(context, [...chevron, chevron[1], spot(way, -0.3, 0)], width, data.palette.ink);
        } else if (!isOneWay && !free.includes(way)) {
            drawLine(context, [spot(way, 0.45, -0.4), spot(way, 0.45, 0.4)], width, data.palette.roughInk);
        }
    }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Projection} view
 * @param {Ground} map
 */
export function drawRulers(context, view, map) {
    const { box, inner } = view;
    const side = map.sideIn(view);
    const { top, left, bottom, right } = map.windowOf(view);
    const lettering = { size: side > 40 ? 14 : 11, colour: data.palette.faintInk };
    const stride = (/** @type {number} */ room) =>
        [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000].find((squares) => squares * side >= room) || 5000;
    const across = stride(6 + 7 * String(right).length);
    for (let col = Math.ceil(left / across) * across; col < right; col += across) {
        const x = box.x + (col + 0.5) * side;
        if (x >= inner.x) drawText(context, String(col), { x, y: Math.max(box.y, inner.y) - 10 }, lettering);
    }
    const down = stride(15);
    for (let row = Math.ceil(top / down) * down; row < bottom; row += down) {
        const y = box.y + (row + 0.5) * side;
        const x = Math.max(box.x, inner.x) - 7 - 3.5 * String(row).length;
        if (y >= inner.y) drawText(context, String(row), { x, y }, lettering);
    }
}
