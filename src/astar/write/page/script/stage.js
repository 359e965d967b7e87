// All that is on show: the panels, whose lists are open, the zoom and the place that the tip is about.
import { arrangePanels, hasRoomForFourLists } from "./arrange.js";
import { Camera, centreOf, contains } from "./camera.js";
import { NONE, data } from "./data.js";
import { part } from "./dom.js";
import { Lists } from "./lists.js";
import { Panel } from "./panel.js";
import { hideTip, showTip } from "./tip.js";

/** @typedef {{panel: Panel, place: number}} Pick */

export class Stage {
    /**
     * @param {MapView} map
     * @param {(position: number) => void} seek
     */
    constructor(map, seek) {
        this.map = map;
        this.camera = new Camera(map);
        this.panels = data.searches.map((search) => new Panel(search));
        this.lists = this.panels.map(
            (panel) => new Lists(panel.replay, { seek, pick: (place) => this.pin({ panel, place }) }));
        this.chosen = this.panels[0];
        /** Whether the chosen panel is shown alone. */
        this.isEnlarged = false;
        /** @type {Pick | null} By a tap, a click or the keys. */
        this.pinned = null;
        /** @type {Pick | null} By the mouse, for as long as it is there. */
        this.hovered = null;
        this.numbers = part(document, "#numbers", HTMLSelectElement);

        part(document, "#maps", HTMLElement).append(...this.panels.map((panel) => panel.root));
        part(document, "aside", HTMLElement).append(...this.lists.map((lists) => lists.root));
        this.rowCharacters = Math.max(...this.lists.map((lists) => lists.characters));
        document.body.style.setProperty("--row-characters", String(this.rowCharacters));
    }

    get shown() {
        return this.isEnlarged ? [this.chosen] : this.panels;
    }

    get view() {
        return this.camera.project(this.chosen.size);
    }

    /** @param {number} position */
    seek(position) {
        for (const panel of this.panels) panel.seek(position);
        for (const lists of this.lists) lists.show();
        this.draw();
    }

    /** @param {Panel} chosen */
    choose(chosen) {
        this.chosen = chosen;
        if (this.pinned) this.pinned.panel = chosen;
        this.arrange();
    }

    arrange() {
        const { shown } = this;
        const isPair = shown.length === 2 && hasRoomForFourLists(this.rowCharacters);
        document.body.dataset.panels = shown.length === 1 ? "one" : isPair ? "pair" : "many";
        document.body.classList.toggle("compares", this.panels.length > 1);
        this.panels.forEach((panel, index) => {
            panel.root.hidden = !shown.includes(panel);
            for (const { root } of [panel, this.lists[index]]) root.classList.toggle("chosen", panel === this.chosen);
            part(panel.root, ".name", HTMLElement).setAttribute("aria-pressed", String(panel === this.chosen));
            part(panel.root, ".enlarge", HTMLElement).setAttribute("aria-pressed", String(this.isEnlarged));
        });
        arrangePanels(shown, this.map, data.graph !== null && !data.graph.isToScale);
        for (const lists of this.lists) lists.fit();
        this.draw();
    }

    draw() {
        const pick = this.hovered || this.pinned;
        const picked = pick ? pick.place : NONE;
        const numbers = /** @type {NumberChoice} */ (this.numbers.value);
        const { view } = this;
        for (const panel of this.shown) panel.draw(this.map, view, { replay: panel.replay, numbers, picked });
        for (const lists of this.lists) lists.highlight(picked);
        document.body.classList.toggle("zoomed", view.zoom > 1);
        this.placeTip();
    }

    placeTip() {
        const pick = this.hovered || this.pinned;
        if (!pick) return hideTip();
        const { view } = this;
        const box = this.map.boxOf(view, pick.place);
        const corner = pick.panel.canvas.getBoundingClientRect();
        const anchor = { ...box, x: corner.x + box.x, y: corner.y + box.y };
        const isInView = contains({ x: 0, y: 0, ...view.canvas }, centreOf(box)) && anchor.y + anchor.height > 0;
        if (!isInView && !this.hovered) return hideTip();
        return showTip(pick.panel.replay, pick.place, this.map.facts(pick.place), anchor);
    }

    /** @param {Pick | null} pick */
    pin(pick) {
        this.pinned = pick;
        this.hovered = null;
        if (pick) this.camera.reveal(this.chosen.size, pick.place);
        if (pick && pick.panel !== this.chosen) this.choose(pick.panel);
        else this.draw();
    }

    /** @param {Pick | null} pick */
    hover(pick) {
        const before = this.hovered;
        if (pick && before ? pick.panel === before.panel && pick.place === before.place : pick === before) return;
        this.hovered = pick;
        this.draw();
    }

    /**
     * @param {number} factor
     * @param {Point} [fixed] By default the pinned place, or else the middle.
     */
    magnify(factor, fixed) {
        const { view, pinned } = this;
        const middle = centreOf(pinned ? this.map.boxOf(view, pinned.place) : view.inner);
        this.camera.magnify(view.canvas, factor, fixed || middle);
        this.hovered = null;
        this.draw();
    }
}
