// Loads the saves at a boot, and the note that the last sleep left in them.

import { nowSeconds } from "../../hal/device/system.js";
import { BootCause } from "../../hal/terms.js";
import { sleepNote } from "./activity.js";
import { canSave, loadJournal } from "./journal.js";
import { KernelSlot, restoreFields } from "./slots.js";

/** Wakes further apart than this are no ride in a bag. */
const IDLE_WAKE_MEMORY_SECONDS = 600;

export function loadSaves(cause: BootCause): void {
  const isWake = cause === BootCause.StartButton || cause === BootCause.Motion;
  loadJournal(isWake);
  if (!canSave) console.log("Boggle: the saves are a newer firmware's, and will be left alone.");
  if (!isWake) return;
  restoreFields(KernelSlot.Sleep, sleepNote);
  const isRecent = nowSeconds() - sleepNote.lastIdleWakeAt < IDLE_WAKE_MEMORY_SECONDS;
  sleepNote.idleWakes = cause === BootCause.Motion ? (isRecent ? sleepNote.idleWakes : 0) + 1 : 0;
}
