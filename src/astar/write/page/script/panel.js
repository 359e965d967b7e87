// One search's card: its name, how far it has come, and its map.
import { copyOfTemplate, element, part } from "./dom.js";
import { Replay } from "./replay.js";
import { progressOf } from "./words.js";

export class Panel {
    /** @param {SearchData} search */
    constructor(search) {
        this.replay = new Replay(search);
        this.root = copyOfTemplate("#panel-template");
        this.canvas = part(this.root, "canvas", HTMLCanvasElement);
        this.canvas.setAttribute("aria-label", `The map of ${search.title}. The arrow keys pick a place.`);
        part(this.root, ".name", HTMLElement).textContent = search.title;
        part(this.root, ".badges", HTMLElement).append(...search.badges.map((badge) => element("mark", "", badge)));
    }

    /** @returns {Size} */
    get size() {
        return { width: this.canvas.clientWidth, height: this.canvas.clientHeight };
    }

    /** @param {number} position */
    seek(position) {
        const { replay } = this;
        if (Math.min(position, replay.length) !== replay.taken) replay.seek(position);
        const progress = part(this.root, ".progress", HTMLElement);
        progress.textContent = progress.title = progressOf(replay);
        this.root.classList.toggle("ended", replay.isOver);
        this.root.classList.toggle("failed", !replay.search.isFound);
    }

    /**
     * @param {MapView} map
     * @param {Projection} view
     * @param {Scene} scene
     */
    draw(map, view, scene) {
        const [width, height] = [view.canvas.width, view.canvas.height].map((at) => Math.round(at * devicePixelRatio));
        if (this.canvas.width !== width || this.canvas.height !== height) Object.assign(this.canvas, { width, height });
        const context = this.canvas.getContext("2d");
        if (!context || width * height === 0) return;
        context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
        context.clearRect(0, 0, width, height);
        map.draw(context, view, scene);
    }
}
