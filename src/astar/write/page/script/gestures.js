// The mouse and fingers on a map: pointing, tapping, dragging, pinching and the wheel.
import { pageScrolls } from "./arrange.js";
import { NONE } from "./data.js";

/** A press that moves no further than this, in pixels, is a tap. */
const TAP_SLACK = 8;
/** Pixels of the wheel that double the zoom, and the pixels in one of its lines. */
const [WHEEL_TO_DOUBLE, WHEEL_LINE] = [250, 35];

/** @param {Point[]} points Their middle, and how far apart the first two are. */
function gripOf(points) {
    const [one, other = one] = points;
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span: Math.hypot(one.x - other.x, one.y - other.y) };
}

/**
 * @param {import("./stage.js").Stage} stage
 * @param {import("./panel.js").Panel} panel
 */
export function followGestures(stage, panel) {
    const { canvas } = panel;
    /** @type {Map<number, Point>} */
    const pressed = new Map();
    let travelled = 0;
    const pointOf = (/** @type {MouseEvent} */ event) => {
        const corner = canvas.getBoundingClientRect();
        return { x: event.clientX - corner.x, y: event.clientY - corner.y };
    };
    const pickOf = (/** @type {MouseEvent} */ event) => {
        const place = stage.map.placeAt(stage.view, pointOf(event));
        return place === NONE ? null : { panel, place };
    };

    // A map with the focus would take the arrow keys, which after a click should still step.
    canvas.addEventListener("mousedown", (event) => event.preventDefault());
    canvas.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
        travelled = pressed.size === 0 ? 0 : Infinity;
        pressed.set(event.pointerId, pointOf(event));
        canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("pointermove", (event) => {
        if (!pressed.has(event.pointerId)) return stage.hover(event.pointerType === "touch" ? null : pickOf(event));
        const before = gripOf([...pressed.values()]);
        const after = gripOf([...pressed.set(event.pointerId, pointOf(event)).values()]);
        const by = { x: after.x - before.x, y: after.y - before.y };
        travelled += Math.hypot(by.x, by.y);
        if (travelled <= TAP_SLACK) return undefined;
        stage.camera.pan(panel.size, by);
        return stage.magnify(after.span / before.span || 1, after);
    });
    canvas.addEventListener("pointerup", (event) => {
        if (!pressed.delete(event.pointerId) || travelled > TAP_SLACK) return;
        const [pick, { pinned }] = [pickOf(event), stage];
        const isAgain = pick && pinned && pinned.panel === panel && pinned.place === pick.place;
        if (!pick) stage.choose(panel);
        stage.pin(isAgain ? null : pick);
    });
    canvas.addEventListener("pointercancel", (event) => pressed.delete(event.pointerId));
    canvas.addEventListener("pointerleave", () => stage.hover(null));
    canvas.addEventListener("wheel", (event) => {
        if (pageScrolls() && !event.ctrlKey) return;
        event.preventDefault();
        // A pinch on a touchpad comes as small turns with Ctrl.
        const isPinch = event.ctrlKey && Math.abs(event.deltaY) < 30;
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : WHEEL_LINE);
        stage.magnify(2 ** ((-pixels * (isPinch ? 4 : 1)) / WHEEL_TO_DOUBLE), pointOf(event));
    }, { passive: false });
}
