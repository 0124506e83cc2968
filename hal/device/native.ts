// The solver as machine code. Each `Int32Array` must be in one block, and each dictionary in Storage.

import type { lookUp } from "../../firmware/core/lookup.js";
import type { search } from "../../firmware/core/search.js";

/** Not 0, and different for different code. */
export declare const machineCodeId: number;
/** Needed once in each boot. Nothing is run yet. */
export declare function loadMachineCode(): void;
/** True, once, if the chip was last reset while machine code ran. */
export declare function takeMachineCodeReset(): boolean;
/** Espruino scatters an array that is tiny, or for which it finds no gap. */
export declare function isInOneBlock(ints: Int32Array): boolean;
export declare const searchNatively: typeof search;
export declare const lookUpNatively: typeof lookUp;
/** `tally` of firmware/game. Its code is loaded first, and `meanwhile` is called after that. */
export declare function tallyNatively(
  dictionary: Uint8Array,
  work: Int32Array,
  meanwhile: () => void,
): number;
