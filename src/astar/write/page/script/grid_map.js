// A maze: where its squares lie, and their colours.
import { grown } from "./brush.js";
import { contains } from "./camera.js";
import { NONE, clamp, data, unpacked } from "./data.js";
import { SIDES, drawGround, drawRulers } from "./grid_ground.js";
import { drawSearchMarks } from "./grid_search.js";
import { STANDING } from "./replay.js";
import { channelsOf, shadeAt, shadeColours } from "./shading.js";

const WIDEST_SQUARE = 120;
const CANVAS_FOR_RULERS = { width: 340, height: 190 };
/** How much the ground darkens the colour of a search that has passed over it. */
const SHOW_THROUGH = 0.6;

/** @param {Size} canvas */
function hasRulers({ width, height }) {
    return width >= CANVAS_FOR_RULERS.width && height >= CANVAS_FOR_RULERS.height;
}

/** @implements {MapView} */
export class GridMap {
    /** @param {GridData} grid */
    constructor(grid) {
        this.grid = grid;
        this.aspect = grid.cols / grid.rows;
        this.ground = unpacked(grid.ground);
        this.costs = unpacked(grid.costs);
        this.heights = unpacked(grid.heights);
        this.thinWalls = unpacked(grid.thinWalls);
        this.barredExits = unpacked(grid.barredExits);
        this.scratch = document.createElement("canvas");

        const floor = channelsOf(data.palette.floor);
        const grounds = grid.colours.map(channelsOf);
        /** For each shade, its pixel on each colour of ground. */
        this.pixels = shadeColours().map(channelsOf).map((shade, index) => {
            // The shade of a distance must be the one on its scale.
            const through = index > STANDING.current ? 0 : SHOW_THROUGH;
            const over = (/** @type {number[]} */ ground) =>
                shade.map((channel, at) => channel * (1 - through * (1 - ground[at] / floor[at])));
            const bytes = grounds.flatMap((ground) => [...(index === 0 ? ground : over(ground)), 255]);
            return new Uint32Array(Uint8ClampedArray.from(bytes).buffer);
        });
    }

    /** @param {Size} canvas */
    frame(canvas) {
        const { rows, cols } = this.grid;
        const [left, top] = hasRulers(canvas) ? [12 + 7 * String(rows - 1).length, 20] : [6, 6];
        const [width, height] = [Math.max(1, canvas.width - left - 6), Math.max(1, canvas.height - top - 6)];
        const side = Math.min(width / cols, height / rows, WIDEST_SQUARE);
        return { inner: { x: left, y: top, width, height }, fit: { width: side * cols, height: side * rows } };
    }

    /** @param {Size} canvas */
    greatestZoom(canvas) {
        return (WIDEST_SQUARE * this.grid.cols) / this.frame(canvas).fit.width;
    }

    /** @param {Projection} view */
    sideIn(view) {
        return view.box.width / this.grid.cols;
    }

    /**
     * @param {Projection} view
     * @param {number} place
     */
    boxOf(view, place) {
        const side = this.sideIn(view);
        const [row, col] = [Math.floor(place / this.grid.cols), place % this.grid.cols];
        return { x: view.box.x + col * side, y: view.box.y + row * side, width: side, height: side };
    }

    /**
     * @param {Projection} view
     * @param {Point} point
     */
    placeAt(view, point) {
        const { rows, cols } = this.grid;
        if (!contains(view.box, point) || !contains(view.inner, point)) return NONE;
        const row = Math.min(Math.floor((point.y - view.box.y) / this.sideIn(view)), rows - 1);
        return row * cols + Math.min(Math.floor((point.x - view.box.x) / this.sideIn(view)), cols - 1);
    }

    /**
     * @param {Projection} _
     * @param {number} place
     * @param {Point} way
     */
    placeBeside(_, place, way) {
        const { rows, cols } = this.grid;
        return clamp(Math.floor(place / cols) + way.y, 0, rows - 1) * cols + clamp((place % cols) + way.x, 0, cols - 1);
    }

    /** @param {number} place */
    facts(place) {
        const { numbers, isMean } = this.grid;
        const isWall = this.grid.colours[this.ground[place]] === data.palette.wall;
        if (this.costs[place] === NONE) return [isWall ? "wall" : "too near a wall"];
        const facts = [`costs ${numbers[this.costs[place]]}${isMean ? "" : " to enter"}`];
        if (this.heights.length > 0) facts.push(`height ${numbers[this.heights[place]]}`);
        const isBarred = (/** @type {unknown} */ _, /** @type {number} */ bit) => (this.barredExits[place] >> bit) & 1;
        const barred = SIDES.filter(isBarred).map((side) => side.name);
        const free = SIDES.map((side) => side.name).filter((name) => !barred.includes(name));
        if (free.length === 1 && this.heights.length === 0) facts.push(`one way: ${free[0]}`);
        else if (barred.length > 0) facts.push(`no way ${barred.join(" or ")}`);
        return facts;
    }

    /** @param {Projection} view The rows and columns in view, the ends excluded. */
    windowOf(view) {
        const { box, inner } = view;
        const side = this.sideIn(view);
        return {
            top: Math.max(0, Math.floor((inner.y - box.y) / side)),
            left: Math.max(0, Math.floor((inner.x - box.x) / side)),
            bottom: Math.min(this.grid.rows, Math.ceil((inner.y + inner.height - box.y) / side)),
            right: Math.min(this.grid.cols, Math.ceil((inner.x + inner.width - box.x) / side)),
        };
    }

    /**
     * @param {Projection} view
     * @param {(place: number, box: Box) => void} visit
     */
    forEachInView(view, visit) {
        const { top, left, bottom, right } = this.windowOf(view);
        for (let row = top; row < bottom; ++row) {
            for (let place = row * this.grid.cols + left; place < row * this.grid.cols + right; ++place) {
                visit(place, this.boxOf(view, place));
            }
        }
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Projection} view
     * @param {Scene} scene
     */
    draw(context, view, scene) {
        const { x, y, width, height } = grown(view.inner, view.zoom > 1 ? 0 : 8);
        context.save();
        context.beginPath();
        context.rect(x, y, width, height);
        context.clip();
        this.drawSquares(context, view, scene);
        drawGround(context, view, this);
        drawSearchMarks(context, view, this, scene);
        context.restore();
        if (hasRulers(view.canvas)) drawRulers(context, view, this);
    }

    /**
     * @param {CanvasRenderingContext2D} context
     * @param {Projection} view
     * @param {Scene} scene
     */
    drawSquares(context, view, { replay }) {
        const { top, left, bottom, right } = this.windowOf(view);
        const side = this.sideIn(view);
        const image = new ImageData(right - left, bottom - top);
        const pixels = new Uint32Array(image.data.buffer);
        for (let row = top, pixel = 0; row < bottom; ++row) {
            for (let place = row * this.grid.cols + left; place < row * this.grid.cols + right; ++place) {
                pixels[pixel++] = this.pixels[replay.standings[place] && shadeAt(replay, place)][this.ground[place]];
            }
        }
        Object.assign(this.scratch, { width: image.width, height: image.height });
        const scratch = this.scratch.getContext("2d");
        if (scratch) scratch.putImageData(image, 0, 0);
        // Without smoothing, walls thinner than a pixel would vanish.
        context.imageSmoothingEnabled = side * devicePixelRatio < 2;
        context.imageSmoothingQuality = "medium";
        const corner = this.boxOf(view, top * this.grid.cols + left);
        context.drawImage(this.scratch, corner.x, corner.y, image.width * side, image.height * side);
    }
}
