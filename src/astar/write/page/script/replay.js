// One recorded search, wound to a step. The map, the lists and the tip all read it, and so can't disagree.
import { NONE, data } from "./data.js";

/** Where the entries of one place differ, it is coloured for the greatest of these. */
export const STANDING = { unseen: 0, dropped: 1, openBackward: 2, open: 3, closedBackward: 4, closed: 5, current: 6 };

const NEVER = 2 ** 31 - 1;

/** @typedef {"open" | "closed" | "dropped" | "gone"} Fate An entry is gone once a better one has taken its place. */

export class Replay {
    /** @param {SearchData} search */
    constructor(search) {
        const count = search.nodes.count;
        this.search = search;
        this.length = search.steps.count;
        /** For each node, the number of steps after which that has happened to it. */
        this.expandedAt = new Int32Array(count).fill(NEVER);
        this.droppedAt = new Int32Array(count).fill(NEVER);
        this.goneAt = new Int32Array(count).fill(NEVER);
        this.depth = new Int32Array(count);
        /** Counts the entries of one state in one round, from 1. */
        this.repeat = new Int32Array(count);
        this.byRank = Int32Array.from(search.nodes.rank.keys());
        this.byRank.sort((one, other) => search.nodes.rank[one] - search.nodes.rank[other]);
        this.followNodes();

        this.taken = 0;
        /** That of the latest step, or NONE if there are no rounds. */
        this.round = NONE;
        /** The nodes that exist in that round. Its last step also opens the first of the next. */
        this.firstNode = 0;
        this.endNode = 0;
        this.current = NONE;
        this.standings = new Uint8Array(data.places);
        /** For each place that is not unseen, the node that gives it its standing. */
        this.shownNodes = new Int32Array(data.places);
        /** @type {number[]} The next one first. */
        this.open = [];
        this.seek(0);
    }

    followNodes() {
        const { nodes, steps, pruned, rounds, hasClosedList } = this.search;
        const roundStarts = new Set(rounds.map((round) => round.firstNode));
        /** @type {Map<number | string, number>} */
        const newest = new Map();
        for (let taken = 0, node = 0, drop = 0; taken <= this.length; ++taken) {
            if (taken > 0) this.expandedAt[steps.expanded[taken - 1]] = taken;
            for (; node < this.nodesAfter(taken); ++node) {
                if (roundStarts.has(node)) newest.clear();
                const state = this.stateOf(node);
                const earlier = newest.get(state);
                newest.set(state, node);
                this.repeat[node] = earlier === undefined ? 1 : this.repeat[earlier] + 1;
                this.depth[node] = nodes.parent[node] === NONE ? 0 : this.depth[nodes.parent[node]] + 1;
                if (nodes.replaces[node] !== NONE) this.goneAt[nodes.replaces[node]] = taken;
                // A state that is opened again leaves the closed list.
                if (hasClosedList && earlier !== undefined && this.hasLeftOpenList(earlier, taken)) {
                    this.goneAt[earlier] = taken;
                }
            }
            for (; taken > 0 && drop < steps.prunedAfter[taken - 1]; ++drop) this.droppedAt[pruned[drop]] = taken;
        }
    }

    /**
     * @param {number} node
     * @param {number} taken
     */
    hasLeftOpenList(node, taken) {
        return Math.min(this.expandedAt[node], this.droppedAt[node]) <= taken;
    }

    /** @param {number} node */
    stateOf(node) {
        const { place, heading, goalsLeft, side } = this.search.nodes;
        if (heading.length + goalsLeft.length + side.length === 0) return place[node];
        return `${place[node]} ${heading[node]} ${goalsLeft[node]} ${side[node]}`;
    }

    /** @param {number} taken */
    nodesAfter(taken) {
        return taken === 0 ? this.search.firstNodes : this.search.steps.nodesAfter[taken - 1];
    }

    /** @param {number} position Steps past the last count as the last. */
    seek(position) {
        const { nodes, steps, rounds } = this.search;
        for (let node = this.firstNode; node < this.endNode; ++node) this.standings[nodes.place[node]] = 0;
        this.taken = Math.min(position, this.length);
        this.round = rounds.filter((round, index) => index === 0 || round.firstStep < this.taken).length - 1;
        this.firstNode = this.round === NONE ? 0 : rounds[this.round].firstNode;
        this.endNode = this.nodesAfter(this.taken);
        this.current = this.taken === 0 ? NONE : steps.expanded[this.taken - 1];
        for (let node = this.firstNode; node < this.endNode; ++node) {
            const place = nodes.place[node];
            const standing = this.standingOf(node);
            const isBetter = standing > this.standings[place] ||
                (standing === this.standings[place] && this.isShownBefore(node, this.shownNodes[place]));
            if (!isBetter) continue;
            this.standings[place] = standing;
            this.shownNodes[place] = node;
        }
        this.open = [];
        for (const node of this.byRank) {
            if (node >= this.firstNode && node < this.endNode && this.fateOf(node) === "open") this.open.push(node);
        }
    }

    /**
     * Of two entries that stand alike, the one that was or will be expanded first.
     * @param {number} node
     * @param {number} other
     */
    isShownBefore(node, other) {
        const order = this.expandedAt[node] <= this.taken ? this.expandedAt : this.search.nodes.rank;
        return order[node] < order[other];
    }

    /**
     * @param {number} node
     * @returns {Fate}
     */
    fateOf(node) {
        if (this.goneAt[node] <= this.taken) return "gone";
        if (this.expandedAt[node] <= this.taken) return "closed";
        return this.droppedAt[node] <= this.taken ? "dropped" : "open";
    }

    /** @param {number} node */
    standingOf(node) {
        if (node === this.current) return STANDING.current;
        const fate = this.fateOf(node);
        const isBackward = this.search.nodes.side[node] === 1;
        if (fate === "open") return isBackward ? STANDING.openBackward : STANDING.open;
        if (fate === "closed") return isBackward ? STANDING.closedBackward : STANDING.closed;
        return fate === "dropped" ? STANDING.dropped : STANDING.unseen;
    }

    get isOver() {
        return this.taken === this.length;
    }

    /** @param {number} node */
    isOfNextRound(node) {
        const next = this.search.rounds[this.round + 1];
        return next !== undefined && node >= next.firstNode;
    }

    /** The closed list, or without one what this round has expanded; the newest first. */
    closed() {
        const first = this.round === NONE ? 0 : this.search.rounds[this.round].firstStep;
        const expanded = this.search.steps.expanded.slice(first, this.taken);
        return expanded.filter((node) => this.fateOf(node) === "closed").reverse();
    }

    /** The newest first. */
    dropped() {
        return this.search.pruned.filter((node) => this.fateOf(node) === "dropped").reverse();
    }

    /** @param {number} place The current entry comes first, then the others as the lists have them. */
    entriesAt(place) {
        const isHere = (/** @type {number} */ node) => this.search.nodes.place[node] === place;
        const [open, closed, dropped] = [this.open, this.closed(), this.dropped()].map((list) => list.filter(isHere));
        const current = closed.splice(0, closed[0] === this.current ? 1 : 0);
        return [...current, ...open, ...closed, ...dropped];
    }

    /** @param {number} last From this node back to where its search began. */
    ancestry(last) {
        const nodes = [];
        for (let node = last; node !== NONE; node = this.search.nodes.parent[node]) nodes.push(node);
        return nodes;
    }

    /** @param {number} last The places of this node's route, in the direction of travel. */
    routeTo(last) {
        const { place, side } = this.search.nodes;
        const places = this.ancestry(last).map((node) => place[node]);
        return data.backward || side[last] === 1 ? places : places.reverse();
    }

    /** @param {number} place */
    nodeAt(place) {
        return place === NONE || this.standings[place] === STANDING.unseen ? NONE : this.shownNodes[place];
    }

    /**
     * @param {number} node
     * @param {"g" | "h" | "f" | "depth"} column
     */
    number(node, column) {
        return column === "depth" ? String(this.depth[node]) : this.search.costs[this.search.nodes[column][node]];
    }
}
