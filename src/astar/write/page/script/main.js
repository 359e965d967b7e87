// Puts the page together.
import { followControls, offerNumbers } from "./controls.js";
import { data } from "./data.js";
import { part } from "./dom.js";
import { followGestures } from "./gestures.js";
import { GraphMap } from "./graph_map.js";
import { GridMap } from "./grid_map.js";
import { showLegend } from "./legend.js";
import { Player } from "./player.js";
import { Stage } from "./stage.js";

function start() {
    const map = data.grid ? new GridMap(data.grid) : new GraphMap(/** @type {GraphData} */ (data.graph));
    /** @type {Stage} */
    const stage = new Stage(map, (position) => player.stopAt(position));
    const player = new Player((position) => stage.seek(position));
    for (const [name, colour] of Object.entries(data.palette)) document.body.style.setProperty(`--map-${name}`, colour);
    showLegend();
    offerNumbers(stage.numbers);
    followControls(stage, player);
    for (const panel of stage.panels) followGestures(stage, panel);
    stage.arrange();
    player.followAddress();
    addEventListener("resize", () => stage.arrange());
    addEventListener("scroll", () => stage.placeTip());
    new ResizeObserver(() => stage.draw()).observe(part(document, "#maps", HTMLElement));
}

start();
