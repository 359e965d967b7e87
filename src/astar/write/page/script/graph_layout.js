// Fits a graph to a canvas. Zooming spreads the vertices, and the lettering is as large as then has room.
import { boxAround, fontOf, overlap } from "./brush.js";
import { clamp } from "./data.js";

/** Below the last, vertices are dots, with their names beside them where there is room. */
const NAME_SIZES = [22, 20, 18, 16, 15, 14, 13, 12, 11];
const DOTS = 0;
const WIDEST_DOT = 10;
const LONGEST_NAME = 24;

/**
 * @typedef {object} GraphFit
 * @property {number} nameSize
 * @property {Point[]} spots Each vertex's centre, as shares of the map's width and height.
 * @property {Box} inner
 * @property {Size} fit
 */

export class GraphLayout {
    /** @param {GraphData} graph */
    constructor({ names, centres, isToScale }) {
        this.isToScale = isToScale;
        this.labels = names.map((name) => {
            const letters = [...name];
            return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
        });
        const ruler = document.createElement("canvas").getContext("2d");
        if (ruler) ruler.font = fontOf(100, true);
        /** At a size of 1. */
        this.labelWidths = this.labels.map((label) => (ruler ? ruler.measureText(label).width / 100 : 0));

        const [across, down] = [0, 1].map((axis) => {
            const values = centres.map((centre) => centre[axis]);
            const least = Math.min(...values);
            const range = Math.max(...values) - least;
            return { range, shares: values.map((value) => (range > 0 ? (value - least) / range : 0.5)) };
        });
        this.aspect = clamp(across.range / down.range || 1, 0.01, 100);
        this.upright = across.shares.map((x, vertex) => ({ x, y: down.shares[vertex] }));
        this.turned = this.upright.map(({ x, y }) => ({ x: y, y: x }));
        /** @type {Map<string, GraphFit>} */
        this.known = new Map();
    }

    /**
     * @param {number} vertex
     * @param {number} nameSize
     * @returns {Size}
     */
    sizeOf(vertex, nameSize) {
        if (nameSize === DOTS) return { width: WIDEST_DOT, height: WIDEST_DOT };
        return { width: nameSize * Math.max(2, this.labelWidths[vertex] + 1.1), height: nameSize * 2 };
    }

    /**
     * @param {Size} canvas
     * @param {number} zoom
     * @returns {GraphFit}
     */
    fitted(canvas, zoom) {
        const key = `${canvas.width} ${canvas.height} ${zoom}`;
        const fit = this.known.get(key) || this.choose(canvas, zoom);
        if (this.known.size > 50) this.known.clear();
        this.known.set(key, fit);
        return fit;
    }

    /**
     * A layout of our own is turned on its side where that gives much larger names, as on a phone.
     * @param {Size} canvas
     * @param {number} zoom
     */
    choose(canvas, zoom) {
        if (zoom > 1) return this.largest(canvas, zoom, this.fitted(canvas, 1).spots);
        const upright = this.largest(canvas, 1, this.upright);
        if (this.isToScale) return upright;
        const turned = this.largest(canvas, 1, this.turned);
        const isTall = canvas.height > canvas.width === this.aspect > 1;
        if (upright.nameSize === DOTS && turned.nameSize === DOTS) return isTall ? turned : upright;
        return upright.nameSize < 15 && turned.nameSize > upright.nameSize + 1 ? turned : upright;
    }

    /**
     * @param {Size} canvas
     * @param {number} zoom
     * @param {Point[]} spots
     */
    largest(canvas, zoom, spots) {
        const order = [...spots.keys()].sort((one, other) => spots[one].x - spots[other].x);
        for (const nameSize of NAME_SIZES.filter((size) => size <= Math.max(13, canvas.width / 28))) {
            const fit = this.framed(canvas, nameSize, spots);
            if (this.hasRoom(fit, zoom, order)) return fit;
        }
        return this.framed(canvas, DOTS, spots);
    }

    /**
     * @param {Size} canvas
     * @param {number} nameSize
     * @param {Point[]} spots
     * @returns {GraphFit}
     */
    framed(canvas, nameSize, spots) {
        // The margins hold the outermost vertices, with a number under them and a loop above.
        const margin = (/** @type {(spot: Point) => number} */ fromEdge) =>
            spots.reduce((most, spot, vertex) => {
                const half = Math.max(this.sizeOf(vertex, nameSize).width / 2, 2.8 * nameSize, 12);
                return Math.max(most, half + 4 - (fromEdge(spot) * canvas.width) / 2);
            }, 0);
        const [left, right] = [margin((spot) => spot.x), margin((spot) => 1 - spot.x)];
        const rim = Math.max(2.3 * nameSize, 14) + 2;
        const [width, height] = [Math.max(1, canvas.width - left - right), Math.max(1, canvas.height - 2 * rim)];
        const aspect = spots === this.upright ? this.aspect : 1 / this.aspect;
        const stretch = this.isToScale ? 1 : 2.5;
        const fit = {
            width: Math.min(width, height * aspect * stretch),
            height: Math.min(height, (width / aspect) * stretch),
        };
        return { nameSize, spots, inner: { x: left, y: rim, width, height }, fit };
    }

    /**
     * @param {GraphFit} fitted
     * @param {number} zoom
     * @param {number[]} order The vertices from left to right.
     */
    hasRoom({ nameSize, spots, fit, inner }, zoom, order) {
        // A map puts some places close together, and the rest should not pay for that.
        const gap = this.isToScale ? 0.6 : 1.6;
        const boxes = order.map((vertex) => {
            const centre = { x: spots[vertex].x * fit.width * zoom, y: spots[vertex].y * fit.height * zoom };
            return boxAround(centre, this.sizeOf(vertex, nameSize).width + gap * nameSize, (1.6 + gap) * nameSize);
        });
        const widest = boxes.reduce((most, box) => Math.max(most, box.width), 0);
        return inner.width > 1 && boxes.every((box, at) => {
            for (let next = at + 1; next < boxes.length && boxes[next].x < box.x + 2 * widest; ++next) {
                if (overlap(box, boxes[next])) return false;
            }
            return true;
        });
    }
}
