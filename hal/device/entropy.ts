// Chance, for the rolls.

import type { RandomState } from "../../firmware/core/random.js";

export declare const entropyPool: RandomState;
export declare function addEntropy(sample: number): void;
/** Refreshes the whole pool, for a roll that follows no shake and few presses. */
export declare function gatherEntropy(): void;
