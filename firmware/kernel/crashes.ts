// Counting crashes, so that a state which causes one is not resumed for ever.

import { markBootHealthy } from "../../hal/device/system.js";
import { KernelSlot, restoreFields, saveFields } from "./slots.js";

/** Saved as its values, in this order. */
export interface CrashNote {
  inARow: number;
  cause: string;
  /** The ID of machine code that is not to be run, or 0. */
  distrustedCode: number;
}

/** The count stops here, so that a boot loop does not wear the flash. */
const MOST_CRASHES_COUNTED = 5;

/** After so long without another, a crash is no longer the first of a row. */
export const HEALTHY_UPTIME_MS = 60000;

export function readCrashNote(): CrashNote {
  return restoreFields(KernelSlot.Crash, { inARow: 0, cause: "", distrustedCode: 0 });
}

export function changeCrashNote(changes: Partial<CrashNote>): void {
  saveFields(KernelSlot.Crash, Object.assign(readCrashNote(), changes));
}

/** Call with the slots as the journal has them. It gives the crashes in a row. */
export function countCrash(cause: string): number {
  const inARow = Math.min(readCrashNote().inARow + 1, MOST_CRASHES_COUNTED);
  changeCrashNote({ inARow, cause });
  return inARow;
}

export function noteHealthyRun(): void {
  markBootHealthy();
  if (readCrashNote().inARow) changeCrashNote({ inARow: 0 });
}
