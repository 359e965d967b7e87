interface Spot {
    x: number;
    y: number;
}

/** What the tests need of a browser. Input goes in as the user's would, not as events made by a script. */
interface Driver {
    /** Errors of the page's script, and every request for something other than a page. */
    faults: string[];
    start(profile: string): Promise<void>;
    resize(width: number, height: number, isPhone: boolean): Promise<void>;
    open(url: string): Promise<void>;
    /** The value of an expression, which may be a promise, as JSON. */
    evaluate(expression: string): Promise<string>;
    press(key: string, withShift: boolean): Promise<void>;
    /** Moves the mouse along the path, with its button held if `isPressed`. */
    mouse(path: Spot[], isPressed: boolean): Promise<void>;
    wheel(spot: Spot, pixels: number): Promise<void>;
    /** Each finger comes down, follows its path and lifts. The paths are equally long. */
    touch(paths: Spot[][]): Promise<void>;
    /** A PNG, in base 64. */
    screenshot(): Promise<string>;
    stop(): Promise<void>;
}

// Debian 12 has no types for Node.js that this compiler reads.
declare module "node:*";
declare module "ws";
declare module "css-tree";
declare const process: any;
declare const __dirname: string;
