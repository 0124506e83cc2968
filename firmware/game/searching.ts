// One search on the device, as machine code or interpreted.

import { codesOf } from "../../hal/device/bytes.js";
import { keyQueue } from "../../hal/device/keys.js";
import { isInOneBlock, searchNatively } from "../../hal/device/native.js";
import type { Dictionary } from "../core/dictionary.js";
import type { Grid } from "../core/grid.js";
import { newSolution, prepareSearch, type Solution } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import type { Job } from "../kernel/jobs.js";
import { loadTask } from "../kernel/overlays.js";
import { rules } from "./settings.js";

/** Each call ends well within a brisk key press. */
const enum CallFuel {
  Native = 50000,
  Interpreted = 20,
}

/** Enough for the richest grid, so that machine code has finished before a round starts. */
const NATIVE_CALLS_A_SLICE = 12;

/** Few grids have more. Of those the best words are kept, and the totals are still exact. */
const enum CapacityWords {
  Usual = 1200,
  /** Their server needs the rest of the memory. Their lists are counted in the same array. */
  WithPhones = 400,
}

/** As large as Espruino has a gap for. */
export function allocateSolution(): Solution {
  const wanted: number = rules.usesPhones ? CapacityWords.WithPhones : CapacityWords.Usual;
  for (let words = wanted; words; words >>= 1) {
    const solution = newSolution(words);
    if (isInOneBlock(solution)) return solution;
  }
  throw new Error("Out of memory");
}

export function startSearch(
  dictionary: Dictionary,
  grid: Grid,
  solution: Solution,
  runsNatively: boolean,
): Job {
  const bytes = dictionary.bytes;
  const search = runsNatively ? searchNatively : loadTask("solve");
  prepareSearch(solution, codesOf(grid), runsNatively ? CallFuel.Native : CallFuel.Interpreted);
  if (!runsNatively) return () => search(bytes, solution) !== 0;
  return () => {
    let calls = NATIVE_CALLS_A_SLICE;
    while (!search(bytes, solution)) {
      attend();
      if (keyQueue.length || !--calls) return false;
    }
    return true;
  };
}
