// What both kinds of map show of a search: its colours and its route.
import { clamp, data } from "./data.js";
import { STANDING } from "./replay.js";

/** @param {Colour} colour */
export function channelsOf(colour) {
    return [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));
}

/** The colours of `shadeAt`: one for each standing, then the heat ramp. */
export function shadeColours() {
    const names = /** @type {(keyof STANDING)[]} */ (Object.keys(STANDING));
    return [...names.map((name) => data.palette[name === "unseen" ? "floor" : name]), ...data.heatRamp];
}

/**
 * On a page of distances, a closed place is shaded by its cost.
 * @param {import("./replay.js").Replay} replay
 * @param {number} place
 */
export function shadeAt(replay, place) {
    const standing = replay.standings[place];
    const isSettled = standing === STANDING.closed || (standing === STANDING.current && replay.isOver);
    if (data.farthest === null || !isSettled) return standing;
    const share = Number(replay.number(replay.shownNodes[place], "g")) / Number(data.farthest) || 0;
    return STANDING.current + 1 + Math.floor(clamp(share, 0, 1) * (data.heatRamp.length - 1));
}

/**
 * The route to draw. It is dashed if it is all there is to show for a search that reached no goal.
 * @param {Scene} scene
 */
export function routeOf({ replay, picked }) {
    const { route, isFound, pruned } = replay.search;
    if (!replay.isOver) return { places: replay.routeTo(replay.current), isDashed: false };
    if (data.farthest !== null) return { places: replay.routeTo(replay.nodeAt(picked)), isDashed: false };
    const isStuck = route.length === 0 && pruned.length > 0;
    return { places: isStuck ? replay.routeTo(replay.current) : route, isDashed: !isFound };
}

/**
 * Places that are coloured as expanded, but have other entries that are still open.
 * @param {import("./replay.js").Replay} replay
 */
export function placesAlsoOpen(replay) {
    const places = replay.open.map((node) => replay.search.nodes.place[node]);
    return new Set(places.filter((place) => replay.standings[place] > STANDING.open));
}
