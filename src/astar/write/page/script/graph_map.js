// A graph: its vertices, its edges, and whichever labels have room.
import { boxAround, drawPill, drawText, grown, overlap } from "./brush.js";
import { centreOf, contains } from "./camera.js";
import { NONE, clamp, data } from "./data.js";
import { curveOf, drawEdge, edgesOfMoves, lanesOf } from "./graph_edges.js";
import { GraphLayout } from "./graph_layout.js";
import { Labeller } from "./labeller.js";
import { placesAlsoOpen, routeOf, shadeAt, shadeColours } from "./shading.js";
import { numberAt } from "./words.js";

const SMALLEST_LABEL = 11;
/** In pixels. A dot has an outline from the second size on. */
const [SMALLEST_DOT, OUTLINED_DOT] = [3, 7];
/** With more vertices than this in view, only the important ones are named. */
const MOST_LABELLED = 250;
const MOST_EDGES_AVOIDED = 150;
/** Square pixels for each vertex, with which even a graph of dots has numbers. */
const AREA_FOR_NUMBERS = 12000;
/** How far from a vertex a finger may land. */
const FINGER_REACH = 14;

/** @implements {MapView} */
export class GraphMap {
    /** @param {GraphData} graph */
    constructor(graph) {
        this.edges = graph.edges;
        this.layout = new GraphLayout(graph);
        this.aspect = clamp(this.layout.aspect, graph.isToScale ? 0.5 : 1.1, graph.isToScale ? 3 : 1.6);
        this.lanes = lanesOf(graph.edges);
        this.edgeOfMove = edgesOfMoves(graph.edges);
        this.isWeighted = graph.edges.some(([, , weight]) => weight !== "1");
        this.shades = shadeColours();
        this.ends = new Map(data.goals.map((goal) => [goal, data.palette.goal]));
        for (const start of data.starts) this.ends.set(start, data.palette.start);
        /** @type {{key: string, boxes: Box[], curves: Point[][]}} */
        this.latest = { key: "", boxes: [], curves: [] };
    }

    /**
     * @param {Size} canvas
     * @param {number} zoom
     */
    frame(canvas, zoom) {
        return this.layout.fitted(canvas, zoom);
    }

    /** @param {Size} canvas */
    greatestZoom(canvas) {
        return Math.max(4, (data.places * 200) / Math.min(canvas.width, canvas.height));
    }

    /**
     * @param {Projection} view
     * @param {number} place
     */
    boxOf({ canvas, zoom, box }, place) {
        const { spots, nameSize } = this.layout.fitted(canvas, zoom);
        const { width, height } = this.layout.sizeOf(place, nameSize);
        const centre = { x: box.x + spots[place].x * box.width, y: box.y + spots[place].y * box.height };
        if (nameSize > 0 || this.ends.has(place)) return boxAround(centre, width, height);
        return boxAround(centre, clamp(0.6 * Math.sqrt((box.width * box.height) / data.places), SMALLEST_DOT, width));
    }

    /** @param {Projection} view */
    shapesIn(view) {
        const key = JSON.stringify(view);
        if (key === this.latest.key) return this.latest;
        const boxes = this.layout.labels.map((_, vertex) => this.boxOf(view, vertex));
        const curves = this.edges.map(([from, to], edge) => curveOf(boxes, from, to, this.lanes[edge]));
        return (this.latest = { key, boxes, curves });
    }

    /**
     * @param {Projection} view
     * @param {(box: Box, vertex: number) => number} distanceOf Infinity for a vertex that will not do.
     */
    nearest(view, distanceOf) {
        const distances = this.shapesIn(view).boxes.map(distanceOf);
        const least = Math.min(...distances);
        return least === Infinity ? NONE : distances.indexOf(least);
    }

    /**
     * @param {Projection} view
     * @param {Point} point
     */
    placeAt(view, point) {
        return this.nearest(view, (box) => {
            if (!contains(grown(box, FINGER_REACH), point)) return Infinity;
            const { x, y } = centreOf(box);
            return Math.hypot(x - point.x, y - point.y) + (contains(box, point) ? 0 : 1000);
        });
    }

    /**
     * @param {Projection} view
     * @param {number} place
     * @param {Point} way
     */
    placeBeside(view, place, way) {
        const from = centreOf(this.boxOf(view, place));
        const next = this.nearest(view, (box) => {
            const [x, y] = [centreOf(box).x - from.x, centreOf(box).y - from.y];
            const along = x * way.x + y * way.y;
            return along > 1e-6 ? along + 2 * Math.abs(x * way.y - y * way.x) : Infinity;
        });
        return next === NONE ? place : next;
    }

    facts() {
        return [];
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Projection} view
     * @param {Scene} scene
     */
    draw(context, view, scene) {
        const { palette } = data;
        const { boxes, curves } = this.shapesIn(view);
        const { nameSize } = this.layout.fitted(view.canvas, view.zoom);
        const { places, isDashed } = routeOf(scene);
        const taken = new Set(places.slice(1).map((to, move) => this.edgeOfMove.get(`${places[move]} ${to}`)));
        const drawEdges = (/** @type {boolean} */ isTaken) => {
            const width = clamp(nameSize / 10, 1.2, 2) * (isTaken ? 3 : 1);
            const stroke = { width, colour: isTaken ? palette.route : palette.edge, isDashed: isTaken && isDashed };
            this.edges.forEach(([from, , , bothWays], edge) => {
                const head = bothWays ? 0 : Math.max(0.6 * nameSize, Math.min(6, boxes[from].height));
                if (taken.has(edge) === isTaken) drawEdge(context, curves[edge], { ...stroke, head });
            });
        };
        const inView = [...boxes.keys()].filter((vertex) => overlap(boxes[vertex], { x: 0, y: 0, ...view.canvas }));
        // In a crowd of dots, a route that lay under them would not be seen.
        const isOnTop = (/** @type {number} */ vertex) =>
            boxes[vertex].height >= OUTLINED_DOT || vertex === scene.picked;
        drawEdges(false);
        this.drawVertices(context, view, scene, inView.filter((vertex) => !isOnTop(vertex)));
        drawEdges(true);
        this.drawVertices(context, view, scene, inView.filter(isOnTop));
        this.drawLabels(context, view, scene, { inView, route: new Set(places) });
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Projection} view
     * @param {Scene} scene
     * @param {number[]} vertices
     */
    drawVertices(context, view, scene, vertices) {
        const { palette } = data;
        const { boxes } = this.shapesIn(view);
        const { nameSize } = this.layout.fitted(view.canvas, view.zoom);
        const alsoOpen = placesAlsoOpen(scene.replay);
        for (const vertex of vertices) {
            const box = boxes[vertex];
            const end = this.ends.get(vertex);
            if (vertex === scene.picked) drawPill(context, grown(box, 4), palette.ink);
            else if (alsoOpen.has(vertex)) drawPill(context, grown(box, 4), palette.open);
            else if (end && !nameSize) drawPill(context, grown(box, 2), end);
            const outline = box.height >= OUTLINED_DOT ? 1.3 : 0;
            if (outline) drawPill(context, box, end || palette.wall);
            drawPill(context, grown(box, -outline), this.shades[shadeAt(scene.replay, vertex)]);
            if (!nameSize) continue;
            // An end keeps a rim of its shade.
            if (end) drawPill(context, grown(box, -0.3 * nameSize), end);
            const lettering = { size: nameSize, colour: end ? palette.paper : palette.ink, isBold: Boolean(end) };
            drawText(context, this.layout.labels[vertex], centreOf(box), lettering);
        }
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Projection} view
     * @param {Scene} scene
     * @param {{inView: number[], route: Set<number>}} vertices
     */
    drawLabels(context, view, scene, { inView, route }) {
        const { ink, faintInk, goal } = data.palette;
        const { boxes, curves } = this.shapesIn(view);
        const { nameSize } = this.layout.fitted(view.canvas, view.zoom);
        const isCrowded = inView.length > MOST_LABELLED;
        const weightOf = (/** @type {number} */ vertex) =>
            this.ends.has(vertex) ? 3 : route.has(vertex) ? 2 : Math.sign(scene.replay.standings[vertex]);
        const labelled = inView.filter((vertex) => !isCrowded || this.ends.has(vertex)).slice(0, MOST_LABELLED);
        labelled.sort((one, other) => weightOf(other) - weightOf(one));
        const edgePoints = curves.length > MOST_EDGES_AVOIDED ? [] : curves.flat();
        const labeller = new Labeller(context, view.canvas, labelled.map((vertex) => boxes[vertex]), edgePoints);
        const size = Math.max(SMALLEST_LABEL, 0.88 * nameSize);
        const isRoomy = nameSize > 0 || view.box.width * view.box.height > AREA_FOR_NUMBERS * data.places;
        for (const vertex of nameSize > 0 ? [] : labelled) {
            labeller.writeBeside(this.layout.labels[vertex], { size: isRoomy ? 14 : size, colour: ink }, boxes[vertex]);
        }
        if (!isRoomy) return;
        for (const vertex of labelled) {
            labeller.writeBeside(numberAt(scene, vertex), { size, colour: goal }, boxes[vertex]);
        }
        if (!this.isWeighted || isCrowded) return;
        curves.forEach((curve, edge) => {
            const along = (/** @type {number} */ share) => curve[Math.round(share * (curve.length - 1))];
            if (!overlap(boxAround(along(0.5), 200), view.inner)) return;
            const spots = [0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8].map(along);
            labeller.write(this.edges[edge][2], { size, colour: faintInk }, () => spots, curve);
        });
    }
}
