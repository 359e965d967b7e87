// The recorded searches and their map. Nothing in the script searches: every order and number comes from here.
import { part } from "./dom.js";

/** No place, node or step. */
export const NONE = -1;

/** @type {PageData} */
export const data = JSON.parse(part(document, "#data", HTMLScriptElement).text);

/** @param {Runs} runs */
export function unpacked(runs) {
    const values = new Int32Array(runs.length > 0 ? data.places : 0);
    for (let at = 0, place = 0; at < runs.length; at += 2) values.fill(runs[at], place, (place += runs[at + 1]));
    return values;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
export function clamp(value, least, most) {
    return Math.max(least, Math.min(value, most));
}
