// Counting crashes, so that a state which causes one is not resumed for ever.

import { markBootHealthy } from "../../hal/device/system.js";
import { commitChanges } from "./journal.js";
import { KernelSlot, restoreFields, saveFields, setSlot } from "./slots.js";

/** Saved as its values, in this order. */
export interface CrashNote {
  inARow: number;
  cause: string;
  /** The ID of machine code that is not to be run, or 0. */
  distrustedCode: number;
}

const CRASHES_THAT_DROP_THE_SESSION = 2;

/** After so long without another, a crash is no longer the first of a row. */
export const HEALTHY_UPTIME_MS = 60000;

export function readCrashNote(): CrashNote {
  return restoreFields(KernelSlot.Crash, { inARow: 0, cause: "", distrustedCode: 0 });
}

export function changeCrashNote(changes: Partial<CrashNote>): void {
  saveFields(KernelSlot.Crash, Object.assign(readCrashNote(), changes));
}

/** Call with the slots as the journal has them. It saves at once: another crash may be near. */
export function noteCrash(cause: string): void {
  // The count stops at its limit, so that a boot loop does not wear the flash.
  const inARow = Math.min(readCrashNote().inARow + 1, CRASHES_THAT_DROP_THE_SESSION);
  changeCrashNote({ inARow, cause });
  if (inARow === CRASHES_THAT_DROP_THE_SESSION) {
    for (let slot = KernelSlot.Sleep; slot <= KernelSlot.LastOfSession; slot++) setSlot(slot, "");
  }
  commitChanges();
}

export function noteHealthyRun(): void {
  markBootHealthy();
  if (readCrashNote().inARow) changeCrashNote({ inARow: 0 });
}
