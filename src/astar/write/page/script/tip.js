// What is known of one place: its own entries, in the rows that the lists have.
import { clamp } from "./data.js";
import { element, part } from "./dom.js";
import { entryRow, headingRow, restRows } from "./entry_table.js";
import { entryStatus, placeName } from "./words.js";

const MOST_TIP_ROWS = 8;
const TIP_GAP = 10;

export function hideTip() {
    part(document, "#tip", HTMLElement).hidden = true;
}

/**
 * @param {import("./replay.js").Replay} replay
 * @param {number} place
 * @param {string[]} facts
 * @param {Box} anchor Where the place is in the window.
 */
export function showTip(replay, place, facts, anchor) {
    const entries = replay.entriesAt(place);
    const withStatus = (/** @type {string} */ status, /** @type {HTMLElement} */ row) => {
        row.prepend(element(status ? "td" : "th", "status", status));
        return row;
    };
    const rows = entries
        .slice(0, MOST_TIP_ROWS)
        .map((node) => withStatus(entryStatus(replay, node), entryRow(replay, node)));
    const unseen = replay.round > 0 ? "not reached in this round" : "not reached";
    const notes = entries.length > 0 || facts.some((fact) => fact.endsWith("wall")) ? facts : [unseen, ...facts];

    const tip = part(document, "#tip", HTMLElement);
    tip.replaceChildren(element("p", "", element("b", "", placeName(place)), ` ${notes.join(", ")}`));
    if (entries.length > 0) {
        const body = element("tbody", "", ...rows, ...restRows(entries.length - MOST_TIP_ROWS));
        tip.append(element("table", "", element("thead", "", withStatus("", headingRow(replay, ""))), body));
    }
    tip.hidden = false;

    // Above the place, where no finger covers it. It is measured at the left, where it has the most room.
    tip.style.left = "0";
    const { clientWidth, clientHeight } = document.documentElement;
    tip.classList.remove("terse");
    tip.classList.toggle("terse", tip.offsetWidth >= clientWidth - 10);
    const above = anchor.y - TIP_GAP - tip.offsetHeight;
    const below = Math.min(anchor.y + anchor.height + TIP_GAP, clientHeight - tip.offsetHeight);
    const left = anchor.x + (anchor.width - tip.offsetWidth) / 2;
    tip.style.left = `${clamp(left, 4, clientWidth - tip.offsetWidth - 4)}px`;
    tip.style.top = `${above >= 0 ? above : below}px`;
}
