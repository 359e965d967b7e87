// The keys under the maps: only those that these searches can show.
import { data } from "./data.js";
import { element, part } from "./dom.js";

/** @returns {LegendKeyData[]} */
function searchKeys() {
    const { palette, searches, farthest, heatRamp, waypoints } = data;
    const some = (/** @type {(search: SearchData) => boolean} */ test) => searches.some(test);
    const hasSides = some(({ nodes }) => nodes.side.length > 0);
    const hasStates = some(({ nodes, hasClosedList }) =>
        !hasClosedList || nodes.heading.length + nodes.goalsLeft.length + nodes.side.length > 0);
    const fallsShort = some(({ isFound, route, pruned }) => !isFound && route.length + pruned.length > 0);
    const closed = searches.every((search) => search.hasClosedList) ? "closed" : "expanded";
    /** @type {[isShown: boolean, shape: LegendKeyData["shape"], colour: Colour, label: string][]} */
    const keys = [
        [true, "fill", palette.open, "open"],
        [farthest === null, "fill", palette.closed, closed],
        [hasStates, "corner", palette.closed, `${closed} and open`],
        [hasSides, "fill", palette.openBackward, "open backward"],
        [hasSides, "fill", palette.closedBackward, "closed backward"],
        [some(({ pruned }) => pruned.length > 0), "fill", palette.dropped, "dropped"],
        [true, "fill", palette.current, "current"],
        [true, "line", palette.route, "route"],
        [fallsShort, "dashes", palette.route, "reaches no goal"],
        [waypoints.length > 0, "line", palette.waypoint, "waypoints"],
    ];
    const shown = keys.filter((key) => key[0]).map(([, shape, colour, label]) => ({ shape, colours: [colour], label }));
    if (farthest === null) return shown;
    return [...shown, { shape: "ramp", colours: heatRamp, label: "distance 0", endLabel: farthest }];
}

/**
 * @param {"start" | "goal"} label
 * @param {number[]} places
 * @returns {LegendKeyData[]}
 */
function endKeys(label, places) {
    return places.length > 0 ? [{ shape: "marker", colours: [data.palette[label]], label }] : [];
}

export function showLegend() {
    const keys = [...endKeys("start", data.starts), ...endKeys("goal", data.goals), ...data.keys, ...searchKeys()];
    for (const { shape, colours, label, endLabel } of keys) {
        const swatch = element("i", shape, shape === "arrow" ? "→" : "");
        swatch.style.color = colours[0];
        if (shape === "ramp") swatch.style.backgroundImage = `linear-gradient(to right, ${colours.join(", ")})`;
        const parts = shape === "ramp" ? [label, swatch, endLabel || ""] : [swatch, label];
        part(document, ".legend", HTMLElement).append(element("li", "", ...parts));
    }
}
