// The buttons and the keys.
import { NONE, data } from "./data.js";
import { part } from "./dom.js";

/** @typedef {import("./stage.js").Stage} ControlledStage */

const ZOOM_STEP = 1.6;
const LONG_STRIDE = 10;
/** @type {Record<string, Point | undefined>} */
const ARROWS = {
    ArrowUp: { x: 0, y: -1 },
    ArrowDown: { x: 0, y: 1 },
    ArrowLeft: { x: -1, y: 0 },
    ArrowRight: { x: 1, y: 0 },
};

/** @param {KeyboardEvent} event Whether the element with the focus has its own use for the key. */
function isTakenByFocus({ target, key, altKey, ctrlKey, metaKey }) {
    if (altKey || ctrlKey || metaKey) return true;
    if (!(target instanceof Element)) return false;
    if (target.matches("select")) return key !== "Escape";
    if (target.matches("button, summary")) return key === " ";
    return target.matches(".rows") && ["Home", "End", "PageUp", "PageDown"].includes(key);
}

/**
 * While a map has the focus, the arrows move over it.
 * @param {ControlledStage} stage
 * @param {import("./panel.js").Panel} panel
 */
function followMapKeys(stage, panel) {
    panel.canvas.addEventListener("focus", () => {
        const { current, search, isOver } = panel.replay;
        const latest = current === NONE || isOver ? search.nodes.place[0] : search.nodes.place[current];
        stage.pin({ panel, place: stage.pinned ? stage.pinned.place : latest });
    });
    panel.canvas.addEventListener("keydown", (event) => {
        const way = ARROWS[event.key];
        if (event.key === "Escape") panel.canvas.blur();
        if (!way || !stage.pinned || isTakenByFocus(event)) return;
        event.preventDefault();
        event.stopPropagation();
        const stride = event.shiftKey ? LONG_STRIDE : 1;
        const by = { x: way.x * stride, y: way.y * stride };
        stage.pin({ panel, place: stage.map.placeBeside(stage.view, stage.pinned.place, by) });
    });
}

/**
 * @param {ControlledStage} stage
 * @param {import("./player.js").Player} player
 */
export function followControls(stage, player) {
    const help = part(document, "details", HTMLDetailsElement);
    const toggleLists = () => {
        const isHidden = document.body.classList.toggle("without-lists");
        part(document, "#lists", HTMLElement).setAttribute("aria-pressed", String(!isHidden));
        stage.arrange();
    };
    const dismiss = () => {
        help.open = false;
        stage.pin(null);
    };
    /** @type {{button?: string, keys: string[], act: (stride: number) => void}[]} */
    const actions = [
        { button: "#first", keys: ["Home"], act: () => player.stopAt(0) },
        { button: "#back", keys: ["ArrowLeft", "p", "P"], act: (stride) => player.wind(-stride) },
        { button: "#play", keys: [" "], act: () => player.playOrPause() },
        { button: "#step", keys: ["ArrowRight", "n", "N"], act: (stride) => player.wind(stride) },
        { button: "#last", keys: ["End"], act: () => player.stopAt(player.last) },
        { keys: ["PageUp", "["], act: () => player.skip(-1) },
        { keys: ["PageDown", "]"], act: () => player.skip(1) },
        { button: "#zoom-in", keys: ["+", "="], act: () => stage.magnify(ZOOM_STEP) },
        { button: "#zoom-out", keys: ["-"], act: () => stage.magnify(1 / ZOOM_STEP) },
        { button: "#fit", keys: ["0"], act: () => stage.magnify(0) },
        { button: "#lists", keys: ["l"], act: toggleLists },
        { keys: ["Escape"], act: dismiss },
    ];
    for (const { button, act } of actions) {
        if (button) part(document, button, HTMLElement).addEventListener("click", () => act(1));
    }
    addEventListener("keydown", (event) => {
        const action = actions.find(({ keys }) => keys.includes(event.key));
        if (!action || isTakenByFocus(event)) return;
        event.preventDefault();
        action.act(event.shiftKey ? LONG_STRIDE : 1);
    });
    addEventListener("pointerdown", ({ target }) => {
        if (target instanceof Element && !target.closest("details")) help.open = false;
        if (target instanceof Element && !target.closest("canvas, tr, footer, .tools")) stage.pin(null);
    });

    for (const panel of stage.panels) {
        followMapKeys(stage, panel);
        part(panel.root, ".name", HTMLButtonElement).disabled = stage.panels.length === 1;
        part(panel.root, ".caption", HTMLElement).addEventListener("click", ({ target }) => {
            if (target instanceof Element && target.closest(".enlarge")) stage.isEnlarged = !stage.isEnlarged;
            stage.choose(panel);
        });
    }
    stage.numbers.addEventListener("change", () => stage.draw());
}

/** @param {HTMLSelectElement} select Keeps the numbers that some search has, and picks the most telling. */
export function offerNumbers(select) {
    const has = (/** @type {"h" | "f"} */ column) => data.searches.some(({ columns }) => columns.includes(column));
    /** @type {Record<string, boolean | undefined>} */
    const isOffered = { h: has("h"), f: has("f"), sum: data.graph !== null && has("h") };
    for (const option of [...select.options]) {
        if (isOffered[option.value] === false) option.remove();
    }
    select.value = isOffered.sum ? "sum" : data.graph || data.farthest !== null ? "g" : "none";
}
