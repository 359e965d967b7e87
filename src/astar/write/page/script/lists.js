// The lists of one search, under what its latest step did.
import { NONE, clamp } from "./data.js";
import { copyOfTemplate, element, part } from "./dom.js";
import { entryRow, headingRow, numberColumns, restRows } from "./entry_table.js";
import { placeName, storyOf } from "./words.js";

const MOST_ROWS = 100;
const MOST_ROUNDS = 9;

export class Lists {
    /**
     * @param {import("./replay.js").Replay} replay
     * @param {{pick: (place: number) => void, seek: (position: number) => void}} actions
     */
    constructor(replay, { pick, seek }) {
        const { title, hasClosedList, pruned, rounds } = replay.search;
        this.replay = replay;
        this.seek = seek;
        /** How many characters a row needs. */
        this.characters = 0;
        this.root = copyOfTemplate("#lists-template");
        part(this.root, "h2", HTMLElement).textContent = title;
        part(this.root, ".rounds", HTMLElement).hidden = rounds.length === 0;
        /** @type {(() => void)[]} */
        this.fillers = [];
        this.add("open", "Open", "next first", () => replay.open);
        if (hasClosedList) this.add("closed", "Closed", "newest first", () => replay.closed());
        else this.add("trail", "On the current route", "last first", () => replay.ancestry(replay.current));
        if (pruned.length > 0) this.add("dropped", "Dropped", "newest first", () => replay.dropped());
        this.measure();
        this.root.addEventListener("click", ({ target }) => {
            const row = target instanceof Element && target.closest("tr[data-place]");
            if (row instanceof HTMLElement) pick(Number(row.dataset.place));
        });
    }

    /**
     * @param {string} kind
     * @param {string} title
     * @param {string} order
     * @param {() => number[]} entriesNow
     */
    add(kind, title, order, entriesNow) {
        const list = copyOfTemplate("#list-template");
        list.classList.add(kind);
        part(list, ".rows", HTMLElement).setAttribute("aria-label", title);
        part(list, "thead", HTMLElement).append(headingRow(this.replay, order));
        this.root.append(list);
        this.fillers.push(() => {
            const entries = entriesNow();
            part(list, "h3", HTMLElement).textContent = `${title}: ${entries.length}`;
            const rows = entries.slice(0, MOST_ROWS).map((node) => entryRow(this.replay, node));
            part(list, "tbody", HTMLElement).replaceChildren(...rows, ...restRows(entries.length - MOST_ROWS));
        });
    }

    /** Fixes the widths of the numbers, so that nothing shifts. */
    measure() {
        const { nodes } = this.replay.search;
        const longest = (/** @type {(node: number) => string} */ spell) =>
            nodes.place.reduce((most, _, node) => Math.max(most, spell(node).length), 0);
        const name = Math.min(longest((node) => placeName(nodes.place[node])), 16);
        this.characters = Math.max(name, 9) + name + 4 + (nodes.goalsLeft.length + nodes.side.length > 0 ? 6 : 0);
        for (const column of numberColumns(this.replay)) {
            const width = Math.max(column.length, longest((node) => this.replay.number(node, column)));
            this.root.style.setProperty(`--${column}-width`, `${width}ch`);
            this.characters += width + 1;
        }
    }

    /** The names of the parents are the first thing to go where room is short. */
    fit() {
        const rows = part(this.root, ".rows", HTMLElement);
        const size = parseFloat(getComputedStyle(part(rows, "table", HTMLElement)).fontSize);
        this.root.classList.toggle("terse", rows.offsetWidth < 0.61 * size * this.characters);
        this.show();
    }

    show() {
        if (this.root.offsetParent === null) return;
        part(this.root, ".story", HTMLElement).textContent = storyOf(this.replay);
        this.showRounds();
        for (const fill of this.fillers) fill();
    }

    /** Each limit leads to the end of its round. The buttons are kept, because one may have the focus. */
    showRounds() {
        const { search, round, length } = this.replay;
        if (round === NONE) return;
        const { rounds } = search;
        const line = part(this.root, ".rounds", HTMLElement);
        const count = Math.min(MOST_ROUNDS, rounds.length);
        while (line.children.length < count) line.append(element("button", ""));
        const first = clamp(round - Math.floor(count / 2), 0, rounds.length - count);
        line.querySelectorAll("button").forEach((button, offset) => {
            const index = first + offset;
            button.textContent = rounds[index].limit;
            button.setAttribute("aria-current", String(index === round));
            button.onclick = () => this.seek(index + 1 < rounds.length ? rounds[index + 1].firstStep : length);
        });
    }

    /** @param {number} place */
    highlight(place) {
        for (const row of this.root.querySelectorAll("tr")) {
            row.classList.toggle("picked", row.dataset.place === String(place));
        }
    }
}
