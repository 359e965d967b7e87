// Lays the panels out so that all are in view, with their maps as large as can be.
import { part } from "./dom.js";

/** In pixels. The style has the same gap. */
const PANEL_GAP = 8;
const NARROWEST_PANEL = 165;
const CROWDED_PANEL = 240;
const LOWEST_MAP = 110;

/** On a small screen the page scrolls. On a large one it fills the window. The style has the same query. */
export function pageScrolls() {
    return matchMedia("(max-width: 46rem), (max-height: 30rem)").matches;
}

/** @param {number} rowCharacters */
export function hasRoomForFourLists(rowCharacters) {
    return innerWidth / 4 > 0.48 * parseFloat(getComputedStyle(document.body).fontSize) * rowCharacters;
}

/**
 * @param {number} count
 * @param {Size} room
 * @param {number} aspect
 * @param {number} caption The height above each map.
 */
function bestArrangement(count, room, aspect, caption) {
    const choices = Array.from({ length: count }, (_, index) => {
        const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
        const width = (room.width + PANEL_GAP) / columns - PANEL_GAP;
        const height = (room.height + PANEL_GAP) / rows - PANEL_GAP - caption;
        return { columns, rows, width, height, mapHeight: Math.min(height, width / aspect) };
    });
    const wideEnough = choices.filter(({ columns, width }) => columns === 1 || width >= NARROWEST_PANEL);
    return wideEnough.reduce((best, choice) => (choice.mapHeight > best.mapHeight ? choice : best));
}

/**
 * @param {import("./panel.js").Panel[]} panels Those on show.
 * @param {MapView} map
 * @param {boolean} isStretchy Whether the map can use more height than its aspect asks for.
 */
export function arrangePanels(panels, map, isStretchy) {
    const maps = part(document, "#maps", HTMLElement);
    const heightOf = (/** @type {string} */ selector) => part(document, selector, HTMLElement).offsetHeight;
    const screen = document.documentElement.clientHeight - heightOf("footer") - PANEL_GAP;
    // On a phone held sideways, the header has to be scrolled away.
    const free = screen - heightOf("header") > 200 ? screen - heightOf("header") : screen;
    if (!pageScrolls()) maps.style.height = "";
    const room = { width: maps.clientWidth, height: pageScrolls() ? free : maps.clientHeight };
    const arranged = (/** @type {boolean} */ isCrowded) => {
        maps.classList.toggle("crowded", isCrowded);
        return bestArrangement(panels.length, room, map.aspect, heightOf(".panel.chosen .caption"));
    };
    const { columns, rows, height, mapHeight } = arranged(arranged(false).width < CROWDED_PANEL);
    const caption = heightOf(".panel.chosen .caption");
    maps.style.gridTemplate = `repeat(${rows}, minmax(0, 1fr)) / repeat(${columns}, minmax(0, 1fr))`;
    if (!pageScrolls()) return;
    const wanted = Math.max(mapHeight * (isStretchy ? 1.6 : 1) + 8, panels.length === 1 ? 200 : 0);
    const rowHeight = Math.max(LOWEST_MAP, Math.min(wanted, height)) + caption + PANEL_GAP;
    maps.style.height = `${rows * rowHeight - PANEL_GAP}px`;
}
