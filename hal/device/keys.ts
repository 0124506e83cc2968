// A key for each cell, and three buttons.

import type { Key } from "../terms.js";

/** Presses and holds in order, for the kernel to take from the front. */
export declare const keyQueue: number[];
/** Queues new presses. It is cheap while nothing is pressed, so long jobs call it as they go. */
export declare function scanKeys(): void;
export declare function isKeyDown(key: Key): boolean;
/** The button that is down has done its job: holding it on does nothing more. */
export declare function cancelHold(): void;
