// Replays recorded searches. Nothing here searches: every order and every number comes from the data.

/**
 * @typedef {[red: number, green: number, blue: number, alpha: number]} Colour
 * @typedef {[place: number, parent: number, replaces: number, rank: number, g: string, h: string, f: string]} Entry
 * @typedef {[expanded: number, nodesAfter: number]} Step
 * @typedef {{title: string, result: string, firstNodes: number, nodes: Entry[], steps: Step[], route: number[]}} Search
 * @typedef {{rows: number, cols: number, codes: string, grounds: {colour: Colour, cost: string}[]}} Grid
 * @typedef {{places: number, backward: boolean, grid: Grid | null, colours: Colour[], searches: Search[]}} PageData
 *
 * @typedef {object} Moment A search after some of its steps.
 * @property {Uint8Array} standings For each place, an index of STANDINGS.
 * @property {Int32Array} newest For each place, its newest entry, or NONE.
 * @property {number[]} open Entries, the next one first.
 * @property {number[]} route Places, in the direction of travel.
 *
 * @typedef {object} MapView
 * @property {(moment: Moment) => void} paint
 * @property {(place: number) => string} name
 * @property {(place: number) => string} ground What to say of a place besides its name.
 * @property {(event: MouseEvent) => number} placeAt
 */

const NONE = -1;
const STANDINGS = ["not reached", "open", "closed", "current"];
const [OPEN, CLOSED, CURRENT] = [1, 2, 3];
const [PLACE, PARENT, REPLACES, RANK] = /** @type {const} */ ([0, 1, 2, 3]);
const MOST_ROWS = 100;
const STEPS_A_SECOND = [1, 3, 10, 30, 100, 300, 1000, 3000, 10000, 30000];
const LONGEST_PLAY_SECONDS = 15;

/**
 * @template {Element} Kind
 * @param {ParentNode} parent
 * @param {string} selector
 * @param {new () => Kind} kind
 */
function part(parent, selector, kind) {
    const found = parent.querySelector(selector);
    if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
    return found;
}

/** @type {PageData} */
const data = JSON.parse(part(document, "#data", HTMLScriptElement).text);

/**
 * @param {Search} search
 * @returns {(taken: number) => Moment}
 */
function replayOf({ nodes, steps, firstNodes, route }) {
    const nodesAfter = (/** @type {number} */ taken) => (taken === 0 ? firstNodes : steps[taken - 1][1]);
    const leavesAt = new Float64Array(nodes.length).fill(Infinity);
    steps.forEach(([expanded, end], step) => {
        leavesAt[expanded] = step + 1;
        for (const node of nodes.slice(nodesAfter(step), end)) {
            if (node[REPLACES] !== NONE) leavesAt[node[REPLACES]] = step + 1;
        }
    });

    return (taken) => {
        const standings = new Uint8Array(data.places);
        const newest = new Int32Array(data.places).fill(NONE);
        const open = [];
        for (let node = 0; node < nodesAfter(taken); ++node) {
            standings[nodes[node][PLACE]] = CLOSED;
            newest[nodes[node][PLACE]] = node;
            if (leavesAt[node] > taken) open.push(node);
        }
        open.sort((one, other) => nodes[one][RANK] - nodes[other][RANK]);
        for (const node of open) standings[nodes[node][PLACE]] = OPEN;

        const trail = [];
        for (let node = taken === 0 ? NONE : steps[taken - 1][0]; node !== NONE; node = nodes[node][PARENT]) {
            trail.push(nodes[node][PLACE]);
        }
        if (trail.length > 0) standings[trail[0]] = CURRENT;
        if (!data.backward) trail.reverse();
        return { standings, newest, open, route: taken === steps.length ? route : trail };
    };
}

/**
 * @param {SVGSVGElement} drawing
 * @param {Grid} grid
 * @returns {MapView}
 */
function gridView(drawing, { rows, cols, codes, grounds }) {
    const canvas = Object.assign(document.createElement("canvas"), { width: cols, height: rows });
    drawing.before(canvas);
    const groundAt = (/** @type {number} */ place) => grounds[parseInt(codes.slice(2 * place, 2 * place + 2), 16)];
    const packed = (/** @type {Colour} */ colour) => new Uint32Array(Uint8Array.from(colour).buffer)[0];
    const shades = data.colours.map(packed);
    const bare = new ImageData(cols, rows);
    for (let place = 0; place < data.places; ++place) bare.data.set(groundAt(place).colour, 4 * place);
    const side = drawing.viewBox.baseVal.width / cols;
    const rowOf = (/** @type {number} */ place) => Math.floor(place / cols);

    return {
        paint({ standings, route }) {
            const image = new ImageData(bare.data.slice(), cols);
            const pixels = new Uint32Array(image.data.buffer);
            for (let place = 0; place < standings.length; ++place) {
                if (standings[place]) pixels[place] = shades[standings[place]];
            }
            const context = canvas.getContext("2d");
            if (context) context.putImageData(image, 0, 0);
            const points = route.map((place) => `${((place % cols) + 0.5) * side},${(rowOf(place) + 0.5) * side}`);
            part(drawing, ".route", SVGElement).setAttribute("points", points.join(" "));
        },
        name: (place) => `(${rowOf(place)},${place % cols})`,
        ground: (place) => (groundAt(place).cost === "0" ? "wall" : `costs ${groundAt(place).cost} to enter`),
        placeAt(event) {
            const box = canvas.getBoundingClientRect();
            const row = Math.floor(((event.clientY - box.top) / box.height) * rows);
            const col = Math.floor(((event.clientX - box.left) / box.width) * cols);
            return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NONE;
        },
    };
}

/**
 * @param {SVGSVGElement} drawing
 * @returns {MapView}
 */
function graphView(drawing) {
    const vertices = [...drawing.querySelectorAll(".vertex")];
    const names = [...drawing.querySelectorAll(".name")].map((name) => name.textContent || "");
    const fills = data.colours.map(([red, green, blue]) => `rgb(${red}, ${green}, ${blue})`);
    return {
        paint({ standings, route }) {
            vertices.forEach((vertex, place) => vertex.setAttribute("fill", fills[standings[place]]));
            for (const edge of drawing.querySelectorAll(".taken")) edge.classList.remove("taken");
            route.slice(1).forEach((to, move) => {
                part(drawing, `.move-${route[move]}-${to}`, SVGElement).classList.add("taken");
            });
        },
        name: (place) => names[place],
        ground: () => "",
        placeAt: (event) => vertices.findIndex((vertex) => vertex === event.target),
    };
}

/** One search: its map and its two lists. */
class Panel {
    /** @param {Search} search */
    constructor(search) {
        const template = part(document, "template", HTMLTemplateElement);
        this.section = document.importNode(part(template.content, "section", HTMLElement), true);
        part(document, "main", HTMLElement).append(this.section);
        part(this.section, "h2 b", HTMLElement).textContent = search.title;

        const drawing = part(this.section, "svg", SVGSVGElement);
        const { width, height } = drawing.viewBox.baseVal;
        // A maze fits the window. A graph scrolls instead, once its names would be too small to read.
        part(this.section, ".map", HTMLElement).style.width = data.grid
            ? `min(100% - 1rem, ${1.5 * width}px, max(20rem, 100vh - 17rem) * ${width / height})`
            : `clamp(${0.55 * width}px, 100% - 1rem, ${1.25 * width}px)`;
        this.view = data.grid ? gridView(drawing, data.grid) : graphView(drawing);
        // Wide enough for the longest entry of each column, so that f is never cut off and nothing shifts.
        const longest = [0, 0, 0, 0];
        for (const [place, , , , ...costs] of search.nodes) {
            [this.view.name(place), ...costs].forEach((text, at) => (longest[at] = Math.max(longest[at], text.length)));
        }
        const characters = longest.reduce((sum, length) => sum + length);
        this.section.style.setProperty("--list-width", `clamp(14rem, ${0.9 * characters}ch + 5rem, 28rem)`);
        this.search = search;
        this.momentAt = replayOf(search);
        this.moment = this.momentAt(0);
    }

    /** @param {number} position */
    show(position) {
        const { steps, result } = this.search;
        const taken = Math.min(position, steps.length);
        this.moment = this.momentAt(taken);
        this.view.paint(this.moment);
        part(this.section, "h2 span", HTMLElement).textContent = taken === steps.length ? result : `${taken} expanded`;
        const closed = steps.slice(Math.max(0, taken - MOST_ROWS), taken).map(([expanded]) => expanded);
        this.list("Open", this.moment.open.slice(0, MOST_ROWS), this.moment.open.length);
        this.list("Closed", closed.reverse(), taken);
    }

    /**
     * @param {string} title
     * @param {number[]} entries
     * @param {number} total
     */
    list(title, entries, total) {
        const list = part(this.section, `.${title.toLowerCase()}`, HTMLElement);
        part(list, "h3", HTMLElement).textContent = `${title}: ${total}`;
        const body = part(list, "tbody", HTMLTableSectionElement);
        body.replaceChildren();
        for (const entry of entries) {
            const [place, , , , ...costs] = this.search.nodes[entry];
            const row = body.insertRow();
            for (const text of [this.view.name(place), ...costs]) row.insertCell().textContent = text;
        }
        const more = { colSpan: 4, textContent: `and ${total - entries.length} more` };
        if (total > entries.length) Object.assign(body.insertRow().insertCell(), more);
    }

    /** @param {MouseEvent} event */
    describe(event) {
        const isHere = event.target instanceof Node && this.section.contains(event.target);
        const place = isHere ? this.view.placeAt(event) : NONE;
        if (place === NONE) return "";
        const lines = [`${this.view.name(place)} ${STANDINGS[this.moment.standings[place]]}`];
        if (this.moment.newest[place] !== NONE) {
            const [, , , , g, h, f] = this.search.nodes[this.moment.newest[place]];
            lines.push(`g = ${g}   h = ${h}   f = ${f}`);
        }
        return [...lines, this.view.ground(place)].join("\n").trim();
    }
}

const panels = data.searches.map((search) => new Panel(search));
const lastStep = Math.max(...data.searches.map((search) => search.steps.length));
const slider = part(document, "#slider", HTMLInputElement);
const speed = part(document, "#speed", HTMLSelectElement);
const playButton = part(document, "#play", HTMLButtonElement);
const counter = part(document, "#position", HTMLOutputElement);
const tip = part(document, "#tip", HTMLElement);

/** The animation frame that is waited for; 0 while paused. */
let playing = 0;
/** @type {MouseEvent | null} */
let pointer = null;

function showTip() {
    const event = pointer;
    tip.textContent = event && panels.map((panel) => panel.describe(event)).join("");
    tip.hidden = !tip.textContent;
    if (!event) return;
    tip.style.left = `${Math.max(0, Math.min(event.clientX + 16, innerWidth - tip.offsetWidth - 24))}px`;
    tip.style.top = `${Math.min(event.clientY + 16, innerHeight - tip.offsetHeight)}px`;
}

/** @param {number} position */
function show(position) {
    slider.valueAsNumber = position;
    counter.value = `step ${slider.value} of ${lastStep}`;
    for (const panel of panels) panel.show(slider.valueAsNumber);
    showTip();
}

/** @param {number} position */
function stopAt(position) {
    cancelAnimationFrame(playing);
    playing = 0;
    playButton.textContent = "Play";
    show(position);
}

function playOrPause() {
    if (playing) {
        stopAt(slider.valueAsNumber);
        return;
    }
    let position = slider.valueAsNumber === lastStep ? 0 : slider.valueAsNumber;
    let before = performance.now();
    const advance = () => {
        const now = performance.now();
        position += (Number(speed.value) * (now - before)) / 1000;
        before = now;
        playing = requestAnimationFrame(advance);
        if (position >= lastStep) stopAt(lastStep);
        else if (Math.floor(position) !== slider.valueAsNumber) show(Math.floor(position));
    };
    playButton.textContent = "Pause";
    advance();
}

/** @type {{button: string, key: string, act: (stride: number) => void}[]} */
const actions = [
    { button: "#first", key: "Home", act: () => stopAt(0) },
    { button: "#back", key: "ArrowLeft", act: (stride) => stopAt(slider.valueAsNumber - stride) },
    { button: "#play", key: " ", act: playOrPause },
    { button: "#step", key: "ArrowRight", act: (stride) => stopAt(slider.valueAsNumber + stride) },
    { button: "#last", key: "End", act: () => stopAt(lastStep) },
];

for (const { button, act } of actions) part(document, button, HTMLElement).addEventListener("click", () => act(1));
addEventListener("keydown", (event) => {
    const action = actions.find(({ key }) => key === event.key);
    if (!action || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action.act(event.shiftKey ? 10 : 1);
});
slider.addEventListener("input", () => stopAt(slider.valueAsNumber));
addEventListener("pointermove", (event) => {
    pointer = event;
    showTip();
});
addEventListener("pointerout", () => {
    pointer = null;
    showTip();
});

for (const rate of STEPS_A_SECOND) speed.add(new Option(`${rate} a second`, String(rate)));
const tooSlow = STEPS_A_SECOND.filter((rate) => lastStep / rate > LONGEST_PLAY_SECONDS);
speed.selectedIndex = Math.min(tooSlow.length, STEPS_A_SECOND.length - 1);
slider.max = String(lastStep);
counter.style.minWidth = `${`step ${lastStep} of ${lastStep}`.length}ch`;
show(lastStep);
