// The strokes and boxes that both kinds of map are drawn with.

/** @typedef {CanvasRenderingContext2D} Context */

/**
 * @param {number} size
 * @param {boolean} isBold
 */
export function fontOf(size, isBold = false) {
    return `${isBold ? "bold " : ""}${size}px system-ui, sans-serif`;
}

/**
 * @param {Context} context
 * @param {Point[]} points
 * @param {number} width
 * @param {Colour} colour
 * @param {boolean} isDashed
 */
export function drawLine(context, points, width, colour, isDashed = false) {
    context.beginPath();
    for (const { x, y } of points) context.lineTo(x, y);
    Object.assign(context, { lineWidth: width, strokeStyle: colour, lineCap: "round", lineJoin: "round" });
    context.setLineDash(isDashed ? [width, 2 * width] : []);
    context.stroke();
    context.setLineDash([]);
}

/**
 * A box with round ends, which is a disc if it is square.
 * @param {Context} context
 * @param {Box} box
 * @param {Colour} colour
 */
export function drawPill(context, { x, y, width, height }, colour) {
    const radius = Math.max(0, height / 2);
    context.beginPath();
    context.arc(x + radius, y + radius, radius, Math.PI / 2, (3 * Math.PI) / 2);
    context.arc(x + width - radius, y + radius, radius, -Math.PI / 2, Math.PI / 2);
    context.fillStyle = colour;
    context.fill();
}

/**
 * @param {Context} context
 * @param {string} text
 * @param {Point} centre
 * @param {{size: number, colour: Colour, isBold?: boolean, halo?: Colour}} lettering
 */
export function drawText(context, text, { x, y }, { size, colour, isBold, halo }) {
    Object.assign(context, { font: fontOf(size, isBold), textAlign: "center", fillStyle: colour });
    if (halo) {
        Object.assign(context, { strokeStyle: halo, lineWidth: size / 3.5, lineJoin: "round" });
        context.strokeText(text, x, y + 0.36 * size);
    }
    context.fillText(text, x, y + 0.36 * size);
}

/**
 * @param {Point} centre
 * @param {number} width
 * @param {number} height
 * @returns {Box}
 */
export function boxAround({ x, y }, width, height = width) {
    return { x: x - width / 2, y: y - height / 2, width, height };
}

/**
 * @param {Box} box
 * @param {number} by On every side.
 * @returns {Box}
 */
export function grown({ x, y, width, height }, by) {
    return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/**
 * @param {Box} one
 * @param {Box} other
 */
export function overlap(one, other) {
    return one.x < other.x + other.width && other.x < one.x + one.width &&
        one.y < other.y + other.height && other.y < one.y + one.height;
}
