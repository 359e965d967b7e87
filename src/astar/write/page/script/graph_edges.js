// The curves of a graph's edges.
import { drawLine, grown } from "./brush.js";
import { centreOf, contains } from "./camera.js";

const CURVE_PIECES = 20;
/** In a larger graph, an edge does not look for vertices to avoid. */
const MOST_VERTICES_AVOIDED = 150;

/**
 * For each edge, how many earlier ones join the same two vertices.
 * @param {GraphData["edges"]} edges
 */
export function lanesOf(edges) {
    /** @type {Map<string, number>} */
    const counts = new Map();
    return edges.map(([from, to]) => {
        const pair = `${Math.min(from, to)} ${Math.max(from, to)}`;
        const earlier = counts.get(pair) || 0;
        counts.set(pair, earlier + 1);
        return earlier;
    });
}

/**
 * For each move, as "FROM TO", the cheapest edge that allows it.
 * @param {GraphData["edges"]} edges
 */
export function edgesOfMoves(edges) {
    /** @type {Map<string, number>} */
    const cheapest = new Map();
    edges.forEach(([from, to, weight, bothWays], edge) => {
        for (const move of bothWays ? [`${from} ${to}`, `${to} ${from}`] : [`${from} ${to}`]) {
            const best = cheapest.get(move);
            if (best === undefined || Number(weight) < Number(edges[best][2])) cheapest.set(move, edge);
        }
    });
    return cheapest;
}

/**
 * @param {Box} pill
 * @param {Point} point
 */
function isInPill(pill, { x, y }) {
    const centre = centreOf(pill);
    const beyond = Math.max(0, Math.abs(x - centre.x) - (pill.width - pill.height) / 2);
    return Math.hypot(beyond, y - centre.y) < pill.height / 2;
}

/**
 * @param {Point[]} controls Of a cubic Bézier curve.
 * @param {number} share
 */
function pointOnCurve(controls, share) {
    const rest = 1 - share;
    const weights = [rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share, share * share * share];
    const point = { x: 0, y: 0 };
    for (let at = 0; at < weights.length; ++at) {
        point.x += weights[at] * controls[at].x;
        point.y += weights[at] * controls[at].y;
    }
    return point;
}

/**
 * From the rim of one vertex to the rim of the other.
 * @param {Point[]} controls
 * @param {Box} from
 * @param {Box} to
 * @param {number} pieces
 */
function sampled(controls, from, to, pieces) {
    /** @type {(pill: Box, inside: number) => number} */
    const rim = (pill, inside) => {
        let outside = 0.5;
        for (let halving = 0; halving < 10; ++halving) {
            const middle = (inside + outside) / 2;
            if (isInPill(pill, pointOnCurve(controls, middle))) inside = middle;
            else outside = middle;
        }
        return outside;
    };
    const [first, last] = [rim(grown(from, 1), 0), rim(grown(to, 2), 1)];
    const stride = (last - first) / pieces;
    return Array.from({ length: pieces + 1 }, (_, at) => pointOnCurve(controls, first + at * stride));
}

/**
 * An edge bends to miss the earlier ones between its ends, and any vertex that it would seem to join.
 * @param {Box[]} boxes Of all the vertices.
 * @param {number} from
 * @param {number} to
 * @param {number} lane
 */
export function curveOf(boxes, from, to, lane) {
    const [start, end] = [centreOf(boxes[from]), centreOf(boxes[to])];
    const unit = Math.max(boxes[from].height, 16);
    if (from === to) {
        const [reach, y] = [unit * (1.4 + 0.4 * lane), start.y - unit * (1.4 + 0.4 * lane)];
        const controls = [start, { x: start.x - reach, y }, { x: start.x + reach, y }, end];
        return sampled(controls, boxes[from], boxes[to], CURVE_PIECES);
    }
    const way = { x: end.x - start.x, y: end.y - start.y };
    const scale = ((from < to ? 1 : -1) * unit) / (Math.hypot(way.x, way.y) || 1);
    const isCrowded = boxes.length > MOST_VERTICES_AVOIDED;
    const bent = (/** @type {number} */ turn) => {
        const bend = scale * (turn % 2 === 0 ? -turn / 2 : (turn + 1) / 2);
        const pulls = [1 / 3, 2 / 3].map((share) => ({
            x: start.x + way.x * share + way.y * bend,
            y: start.y + way.y * share - way.x * bend,
        }));
        return sampled([start, ...pulls, end], boxes[from], boxes[to], isCrowded && turn === 0 ? 2 : CURVE_PIECES);
    };
    if (isCrowded) return bent(lane);
    const others = boxes.filter((_, vertex) => vertex !== from && vertex !== to).map((box) => grown(box, 2));
    const isClear = (/** @type {Point[]} */ curve) => !others.some((box) => curve.some((at) => contains(box, at)));
    for (let turn = 0, clear = 0; turn < lane + 7; ++turn) {
        const curve = bent(turn);
        if (isClear(curve) && clear++ === lane) return curve;
    }
    return bent(lane);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} curve
 * @param {{width: number, colour: Colour, head: number, isDashed?: boolean}} stroke A `head` of 0 is no arrow.
 */
export function drawEdge(context, curve, { width, colour, head, isDashed }) {
    drawLine(context, curve, width, colour, isDashed);
    if (head === 0) return;
    const [before, tip] = curve.slice(-2);
    const angle = Math.atan2(before.y - tip.y, before.x - tip.x);
    const [left, right] = [-0.45, 0.45].map((turn) => ({
        x: tip.x + head * Math.cos(angle + turn),
        y: tip.y + head * Math.sin(angle + turn),
    }));
    drawLine(context, [left, tip, right], width, colour);
}
