// Keeps the labels of a graph from covering each other.
import { boxAround, drawPill, drawText, fontOf, grown, overlap } from "./brush.js";
import { centreOf, contains } from "./camera.js";
import { clamp, data } from "./data.js";

/** In points of edges that are covered. */
const NEIGHBOUR_PENALTY = 6;

/** Writes each label in the free spot that the fewest edges cross; of equals, the first. */
export class Labeller {
    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Size} canvas
     * @param {Box[]} vertices
     * @param {Point[]} edgePoints
     */
    constructor(context, canvas, vertices, edgePoints) {
        this.context = context;
        this.canvas = canvas;
        this.vertices = vertices;
        this.taken = [...vertices];
        this.edgePoints = edgePoints;
    }

    /**
     * @param {string} text
     * @param {{size: number, colour: Colour}} lettering
     * @param {(size: Size) => Point[]} spots
     * @param {Point[]} [ownEdge] The edge that the label is meant to lie on.
     */
    write(text, lettering, spots, ownEdge = []) {
        if (!text) return;
        this.context.font = fontOf(lettering.size);
        const size = { width: this.context.measureText(text).width + 4, height: lettering.size + 1 };
        const free = spots(size).flatMap((spot) => {
            const box = boxAround(spot, size.width, size.height);
            box.x = clamp(box.x, 0, this.canvas.width - box.width);
            const isInView = box.y >= 0 && box.y + box.height <= this.canvas.height && contains(box, spot);
            if (!isInView || this.taken.some((other) => overlap(box, other))) return [];
            const near = grown(box, 2);
            const crossing = this.edgePoints.filter((at) => contains(near, at) && !ownEdge.includes(at));
            // Beside another vertex, a label could be taken for that one's.
            const beside = this.vertices.filter((vertex) => overlap(grown(box, lettering.size), vertex));
            return [{ box, crossed: crossing.length + NEIGHBOUR_PENALTY * beside.length }];
        });
        if (free.length === 0) return;
        const { box } = free.reduce((best, choice) => (choice.crossed < best.crossed ? choice : best));
        this.taken.push(box);
        const halo = data.palette.paper;
        if (ownEdge.length > 0) drawPill(this.context, { ...box, width: Math.max(box.width, box.height) }, halo);
        drawText(this.context, text, centreOf(box), { ...lettering, halo });
    }

    /**
     * Under a vertex if it can be, or else on another side.
     * @param {string} text
     * @param {{size: number, colour: Colour}} lettering
     * @param {Box} vertex
     */
    writeBeside(text, lettering, vertex) {
        const { x, y } = centreOf(vertex);
        const ways = [[0, 1], [0, -1], [1, 0], [-1, 0], [0.7, 1], [-0.7, 1], [0.7, -1], [-0.7, -1]];
        this.write(text, lettering, ({ width, height }) =>
            ways.map(([across, down]) => ({
                x: x + across * ((vertex.width + width) / 2 + 2),
                y: y + down * ((vertex.height + height) / 2 + 2),
            })));
    }
}
