// How places, entries and steps are put in words.
import { NONE, data } from "./data.js";

/** @typedef {import("./replay.js").Replay} NamedReplay */

/** In the order of `Direction`. */
const HEADINGS = ["↑", "↓", "←", "→", "↖", "↗", "↙", "↘"];

/** @param {number} place */
export function placeName(place) {
    if (data.graph) return data.graph.names[place];
    const cols = data.grid ? data.grid.cols : 1;
    return `(${Math.floor(place / cols)},${place % cols})`;
}

/** @param {number} index Of `data.goals`. A tour's goals are numbered on a grid, so that a state can list them. */
export function goalName(index) {
    if (data.graph) return placeName(data.goals[index]);
    return data.visitsAll && data.goals.length > 1 ? `G${index + 1}` : "G";
}

/**
 * The place, with its heading and which entry of its state this is.
 * @param {NamedReplay} replay
 * @param {number} node
 */
export function entryName(replay, node) {
    const { nodes, hasClosedList } = replay.search;
    const repeat = !hasClosedList && replay.repeat[node] > 1 ? ` #${replay.repeat[node]}` : "";
    return placeName(nodes.place[node]) + (HEADINGS[nodes.heading[node]] || "") + repeat;
}

/**
 * Whatever else tells this entry from the others of its place.
 * @param {NamedReplay} replay
 * @param {number} node
 */
export function entryRemark(replay, node) {
    const { goalsLeft, side } = replay.search.nodes;
    const remarks = [];
    if (side.length > 0) remarks.push(side[node] === 1 ? "backward" : "forward");
    if (goalsLeft.length > 0) {
        const left = [...data.goals.keys()].filter((index) => (goalsLeft[node] >> index) & 1).map(goalName);
        remarks.push(`left: ${left.join(", ") || "none"}`);
    }
    if (replay.isOfNextRound(node)) remarks.push("next round");
    return remarks.join("; ");
}

/**
 * @param {NamedReplay} replay
 * @param {number} node
 */
export function entryStatus(replay, node) {
    if (node === replay.current) return "current";
    const fate = replay.fateOf(node);
    return fate === "closed" && !replay.search.hasClosedList ? "expanded" : fate;
}

/** @param {NamedReplay} replay */
export function progressOf(replay) {
    const { result, rounds } = replay.search;
    if (replay.isOver) return result;
    return `${replay.round === NONE ? "" : `limit ${rounds[replay.round].limit}, `}${replay.taken} expanded`;
}

/** @param {NamedReplay} replay What the latest step did. */
export function storyOf(replay) {
    if (replay.current === NONE) return "Nothing is expanded yet.";
    const { nodes, rounds, pruned, isCutShort } = replay.search;
    const { taken, firstNode, endNode } = replay;
    const opened = [];
    for (let node = Math.max(firstNode, replay.nodesAfter(taken - 1)); node < endNode; ++node) {
        if (nodes.parent[node] !== NONE) opened.push(node);
    }
    const replacing = opened.filter((node) => nodes.replaces[node] !== NONE).length;
    const dropped = pruned.filter((node) => replay.droppedAt[node] === taken).length;
    let story = `Step ${taken} expands ${entryName(replay, replay.current)}`;
    if (opened.length > replacing) story += `, opens ${opened.length - replacing}`;
    if (replacing > 0) story += `, updates ${replacing}`;
    if (dropped > 0) story += `, drops ${dropped}`;
    if (replay.isOfNextRound(endNode - 1)) return `${story}. The limit rises to ${rounds[replay.round + 1].limit}.`;
    if (taken < replay.length) return `${story}.`;
    return `${story}. ${isCutShort ? "The page holds no later steps, only the result." : "The search ends."}`;
}

/**
 * What a map writes at a place; often nothing. An h is always the one that this search used.
 * @param {Scene} scene
 * @param {number} place
 */
export function numberAt({ replay, numbers }, place) {
    const { columns, estimates, addsUp } = replay.search;
    const node = replay.nodeAt(place);
    const has = (/** @type {string} */ column) => column === "g" || columns.some((name) => name === column);
    const isEstimated = has("h") && (data.grid || estimates.length > 0);
    const h = node !== NONE && isEstimated ? replay.number(node, "h") : estimates[place];
    /** @type {(name: string, value: string) => string} */
    const named = (name, value) => (data.graph ? `${name}=${value}` : value);
    if (numbers === "h" || (numbers === "sum" && (node === NONE || (h && !addsUp)))) return h ? named("h", h) : "";
    if (node === NONE || numbers === "none") return "";
    // What is still open when the distances are done is out of reach.
    if (data.farthest !== null && replay.isOver && replay.fateOf(node) === "open") return "";
    if (numbers === "order") return replay.expandedAt[node] <= replay.taken ? String(replay.expandedAt[node]) : "";
    const g = replay.number(node, "g");
    if (numbers === "sum") return h ? `${g}+${h}=${replay.number(node, "f")}` : named("g", g);
    return has(numbers) ? named(numbers, replay.number(node, numbers)) : "";
}
