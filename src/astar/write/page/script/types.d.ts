// What page_data.cpp writes, and the few shapes that the script's files share.

/** `#rrggbb`. */
type Colour = string;
/** A value for each place, as pairs of a value and the length of its run. */
type Runs = number[];

interface LegendKeyData {
    shape: "fill" | "line" | "dashes" | "marker" | "corner" | "arrow" | "ramp";
    colours: Colour[];
    label: string;
    /** What the far end of a ramp stands for. */
    endLabel?: string;
}

interface GridData {
    rows: number;
    cols: number;
    colours: Colour[];
    /** Indices of `colours`. */
    ground: Runs;
    numbers: string[];
    /** Indices of `numbers`, or -1 for a wall. */
    costs: Runs;
    /** Likewise. This and the next two are empty where the map has none. */
    heights: Runs;
    /** Bits for up, down, left and right. */
    thinWalls: Runs;
    barredExits: Runs;
    /** The cost of plain floor, where the dearer squares are few enough kinds to be marked. */
    plainCost: string | null;
    /** Whether a step costs the mean of its two squares. */
    isMean: boolean;
}

interface GraphData {
    names: string[];
    centres: [x: number, y: number][];
    /** Whether the file gave the centres, so that they may be neither stretched nor turned. */
    isToScale: boolean;
    edges: [from: number, to: number, weight: string, bothWays: boolean][];
}

/** A column for each field of `Recording::Entry`. -1 is no node, or no heading. */
interface NodeColumns {
    count: number;
    place: number[];
    parent: number[];
    replaces: number[];
    rank: number[];
    /** Indices of `SearchData.costs`. */
    g: number[];
    h: number[];
    f: number[];
    /** Each of these three is empty where it does not tell states apart. */
    heading: number[];
    goalsLeft: number[];
    side: number[];
}

interface SearchData {
    title: string;
    result: string;
    badges: string[];
    /** Whether only the first steps are here. */
    isCutShort: boolean;
    isFound: boolean;
    hasClosedList: boolean;
    /** The numbers that had a say, after g. */
    columns: ("depth" | "h" | "f")[];
    /** Whether f is g + h. */
    addsUp: boolean;
    /** On a graph, h at each vertex where it is known. */
    estimates: (string | null)[];
    costs: string[];
    firstNodes: number;
    nodes: NodeColumns;
    steps: { count: number; expanded: number[]; nodesAfter: number[]; prunedAfter: number[] };
    pruned: number[];
    rounds: { limit: string; firstStep: number; firstNode: number }[];
    route: number[];
}

interface PageData {
    places: number;
    starts: number[];
    goals: number[];
    backward: boolean;
    visitsAll: boolean;
    /** On a page of distances, the greatest. */
    farthest: string | null;
    waypoints: number[];
    grid: GridData | null;
    graph: GraphData | null;
    keys: LegendKeyData[];
    palette: Record<PaletteName, Colour>;
    heatRamp: Colour[];
    searches: SearchData[];
}

type PaletteName =
    | "floor" | "wall" | "open" | "closed" | "current" | "openBackward" | "closedBackward" | "dropped"
    | "route" | "start" | "goal" | "ink" | "faintInk" | "roughInk" | "edge" | "waypoint" | "paper";

/** In CSS pixels. */
interface Point {
    x: number;
    y: number;
}
interface Size {
    width: number;
    height: number;
}
type Box = Point & Size;

/** The part of a canvas that is for the map, and the size of the whole map before any zoom. */
interface Framing {
    inner: Box;
    fit: Size;
}

/** A framing, and where the whole map lies under the zoom. */
interface Projection {
    canvas: Size;
    inner: Box;
    box: Box;
    zoom: number;
}

type NumberChoice = "none" | "sum" | "g" | "h" | "f" | "order";

/** What a map shows of one search at one step. */
interface Scene {
    replay: import("./replay.js").Replay;
    numbers: NumberChoice;
    /** The place that the tip is about, or -1. */
    picked: number;
}

/** A grid or a graph. The panels share one. */
interface MapView {
    /** The width over the height that suits it. */
    aspect: number;
    frame(canvas: Size, zoom: number): Framing;
    greatestZoom(canvas: Size): number;
    draw(context: CanvasRenderingContext2D, view: Projection, scene: Scene): void;
    boxOf(view: Projection, place: number): Box;
    /** -1 where there is none. */
    placeAt(view: Projection, point: Point): number;
    /** Where an arrow key leads. */
    placeBeside(view: Projection, place: number, way: Point): number;
    /** What the map itself says of a place. */
    facts(place: number): string[];
}
