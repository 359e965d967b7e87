// The rows that the lists and the tip share.
import { NONE } from "./data.js";
import { element } from "./dom.js";
import { entryName, entryRemark } from "./words.js";

/** @typedef {import("./replay.js").Replay} TabledReplay */

/**
 * @param {TabledReplay} replay
 * @returns {("g" | "h" | "f" | "depth")[]}
 */
export function numberColumns(replay) {
    const { columns } = replay.search;
    return columns[0] === "depth" ? ["depth", "g", ...columns.slice(1)] : ["g", ...columns];
}

/**
 * @param {TabledReplay} replay
 * @param {string} first The heading of the names.
 */
export function headingRow(replay, first) {
    const numbers = numberColumns(replay).map((column) => element("th", `number ${column}`, column));
    return element("tr", "", element("th", "entry", first), element("th", "from", "from"), ...numbers);
}

/**
 * @param {TabledReplay} replay
 * @param {number} node
 */
export function entryRow(replay, node) {
    const parent = replay.search.nodes.parent[node];
    const remark = entryRemark(replay, node);
    const name = element("td", "entry", element("bdi", "", entryName(replay, node)));
    if (remark) name.append(" ", element("small", "", remark));
    const from = element("td", "from", element("bdi", "", parent === NONE ? "" : entryName(replay, parent)));
    const numbers = numberColumns(replay).map((column) => element("td", "number", replay.number(node, column)));
    const row = element("tr", "", name, from, ...numbers);
    row.dataset.place = String(replay.search.nodes.place[node]);
    return row;
}

/** @param {number} count Of the entries that were left out. */
export function restRows(count) {
    if (count <= 0) return [];
    return [element("tr", "rest", Object.assign(element("td", "", `and ${count} more`), { colSpan: 7 }))];
}
