// After an uncaught error, in the moment before the restart: keep the cause with the last save.

import { markCrashNoted } from "../../hal/device/system.js";
import { noteCrash, solveGrid } from "../game/upkeep.js";
import { loadJournal } from "../kernel/journal.js";

const MAX_CAUSE_LETTERS = 120;

export default function crash(cause: string): void {
  // Frees the solver's memory, which reading long lists needs.
  solveGrid("");
  // What is in RAM may be half changed.
  loadJournal();
  noteCrash(cause.substr(0, MAX_CAUSE_LETTERS));
  markCrashNoted();
}
