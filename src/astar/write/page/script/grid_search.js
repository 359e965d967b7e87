// What a search adds to a maze besides its colours: the route, numbers, the ends and the picked square.
import { boxAround, drawLine, drawPill, drawText, grown, overlap } from "./brush.js";
import { centreOf } from "./camera.js";
import { NONE, clamp, data } from "./data.js";
import { STANDING } from "./replay.js";
import { placesAlsoOpen, routeOf } from "./shading.js";
import { goalName, numberAt } from "./words.js";

/** @typedef {import("./grid_map.js").GridMap} Maze */

const SIDE_FOR_NUMBERS = 20;
const SIDE_FOR_CORNERS = 6;
const MOST_BOLD_GOALS = 20;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Projection} view
 * @param {Maze} map
 * @param {Scene} scene
 */
export function drawSearchMarks(context, view, map, scene) {
    const { replay, picked } = scene;
    const { palette } = data;
    const side = map.sideIn(view);
    const centre = (/** @type {number} */ place) => centreOf(map.boxOf(view, place));
    if (side >= SIDE_FOR_CORNERS) {
        for (const place of placesAlsoOpen(replay)) drawOpenCorner(context, map.boxOf(view, place));
    }
    const { places, isDashed } = routeOf(scene);
    // A route that winds through much of a large maze must stay thin, or it would blot the maze out.
    const thinnest = places.length * 10 > data.places ? Math.min(side / 2, 2.5) : 2.5;
    drawLine(context, places.map(centre), clamp(side * 0.22, thinnest, 9), palette.route, isDashed);
    if (isDashed && places.length > 0) {
        drawPill(context, boxAround(centre(places[places.length - 1]), Math.max(7, side * 0.45)), palette.route);
    }
    if (replay.isOver) drawWaypoints(context, data.waypoints.map(centre), clamp(side * 0.1, 2, 4));
    if (scene.numbers !== "none" && side >= SIDE_FOR_NUMBERS) {
        const onRoute = new Set(places);
        map.forEachInView(view, (place, box) => drawNumber(context, box, numberAt(scene, place), onRoute.has(place)));
    }
    if (replay.current !== NONE && !replay.isOver && side < SIDE_FOR_CORNERS) {
        const spot = boxAround(centre(replay.search.nodes.place[replay.current]), 8);
        drawPill(context, grown(spot, 1), palette.ink);
        drawPill(context, spot, palette.current);
    }

    /** @type {(place: number, colour: Colour, name: string, isBold: boolean) => void} */
    const drawEnd = (place, colour, name, isBold) => {
        const disc = boxAround(centre(place), Math.max(side * 0.78, isBold ? 13 : 2));
        if (!overlap(disc, view.inner)) return;
        const isCurrent = replay.standings[place] === STANDING.current && !replay.isOver;
        drawPill(context, grown(disc, disc.width / 14), isCurrent ? palette.current : palette.paper);
        drawPill(context, disc, colour);
        const size = disc.width * (name.length > 1 ? 1 / name.length : 0.68);
        if (size >= 6) drawText(context, name, centre(place), { size, colour: palette.paper, isBold: true });
    };
    data.goals.forEach((goal, at) => drawEnd(goal, palette.goal, goalName(at), data.goals.length <= MOST_BOLD_GOALS));
    for (const start of data.starts) drawEnd(start, palette.start, "S", true);

    if (picked === NONE) return;
    const frame = boxAround(centre(picked), Math.max(side, 8));
    for (const [lineWidth, strokeStyle] of [[5, palette.paper], [2.5, palette.ink]]) {
        Object.assign(context, { lineWidth, strokeStyle }).strokeRect(frame.x, frame.y, frame.width, frame.height);
    }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 */
function drawOpenCorner(context, { x, y, width }) {
    context.beginPath();
    context.moveTo(x + width * 0.6, y);
    context.lineTo(x + width, y);
    context.lineTo(x + width, y + width * 0.4);
    context.fillStyle = data.palette.open;
    context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points
 * @param {number} width
 */
function drawWaypoints(context, points, width) {
    drawLine(context, points, width, data.palette.waypoint);
    for (const point of points) {
        drawPill(context, boxAround(point, 4.5 * width), data.palette.waypoint);
        drawPill(context, boxAround(point, 2.5 * width), data.palette.paper);
    }
}

/** @param {number} value */
function rounded(value) {
    return value < 1 ? value.toPrecision(2) : value.toFixed(value < 1000 ? 1 : 0);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Box} box
 * @param {string} exact
 * @param {boolean} isOnRoute
 */
function drawNumber(context, box, exact, isOnRoute) {
    if (!exact) return;
    // A square has no room for the six decimals that √2 brings; the tip has them all.
    const text = exact.length > 5 && exact.includes(".") ? rounded(Number(exact)) : exact;
    const size = box.width * Math.min(box.width < 30 ? 0.46 : 0.38, 1.4 / text.length);
    const halo = isOnRoute ? data.palette.paper : undefined;
    if (size >= 7) drawText(context, text, centreOf(box), { size, colour: data.palette.ink, halo });
}
