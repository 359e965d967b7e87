// The zoom and the part of the map in view. All panels share them, and are of one size.
import { clamp } from "./data.js";

/**
 * @param {Box} box
 * @returns {Point}
 */
export function centreOf(box) {
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * @param {Box} box
 * @param {Point} point
 */
export function contains(box, { x, y }) {
    return x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;
}

export class Camera {
    /** @param {MapView} map */
    constructor(map) {
        this.map = map;
        this.zoom = 1;
        /** What is in the middle of the view, as shares of the map's width and height. */
        this.middle = { x: 0.5, y: 0.5 };
    }

    /**
     * Also pulls the view back onto the map.
     * @param {Size} canvas
     * @returns {Projection}
     */
    project(canvas) {
        const { inner, fit } = this.map.frame(canvas, this.zoom);
        const [width, height] = [fit.width * this.zoom, fit.height * this.zoom];
        const within = (/** @type {number} */ share, /** @type {number} */ shareInView) =>
            shareInView >= 1 ? 0.5 : clamp(share, shareInView / 2, 1 - shareInView / 2);
        this.middle = {
            x: within(this.middle.x, inner.width / width),
            y: within(this.middle.y, inner.height / height),
        };
        const { x, y } = centreOf(inner);
        const box = { x: x - this.middle.x * width, y: y - this.middle.y * height, width, height };
        return { canvas, inner, box, zoom: this.zoom };
    }

    /**
     * @param {Size} canvas
     * @param {Point} by
     */
    pan(canvas, by) {
        const { box } = this.project(canvas);
        this.middle = { x: this.middle.x - by.x / box.width, y: this.middle.y - by.y / box.height };
    }

    /**
     * @param {Size} canvas
     * @param {number} factor
     * @param {Point} fixed What is there stays there.
     */
    magnify(canvas, factor, fixed) {
        const before = this.project(canvas).box;
        this.zoom = clamp(this.zoom * factor, 1, Math.max(2, this.map.greatestZoom(canvas)));
        const after = this.project(canvas).box;
        this.pan(canvas, {
            x: fixed.x - after.x - ((fixed.x - before.x) * after.width) / before.width,
            y: fixed.y - after.y - ((fixed.y - before.y) * after.height) / before.height,
        });
    }

    /**
     * Pans no further than it takes to bring the place into view.
     * @param {Size} canvas
     * @param {number} place
     */
    reveal(canvas, place) {
        const view = this.project(canvas);
        const { x, y, width, height } = this.map.boxOf(view, place);
        const { inner } = view;
        this.pan(canvas, {
            x: clamp(x, inner.x, inner.x + inner.width - width) - x,
            y: clamp(y, inner.y, inner.y + inner.height - height) - y,
        });
    }
}
