// Saves where the device is, and puts it into deep sleep.

import { drawFlatBattery } from "../../hal/device/display.js";
import { nowSeconds, sleepDevice, stopAllCallbacks } from "../../hal/device/system.js";
import { isDictionaryKnownWhole, suspendGame } from "../game/upkeep.js";
import { sleepNote } from "../kernel/activity.js";
import { screenName } from "../kernel/events.js";
import { canSave, commitChanges, keepJournalThroughSleep } from "../kernel/journal.js";
import { isBatteryFlat } from "../kernel/power.js";
import { KernelSlot, saveFields } from "../kernel/slots.js";
import { messages } from "../kernel/text.js";

/** After so many wakes for nothing, only START wakes the device. */
const MAX_IDLE_WAKES = 4;

const FLAT_NOTICE_MS = 2000;

function powerDown(): void {
  // Without saves the wakes cannot be counted, and a bag would drain the cell.
  sleepDevice(canSave && sleepNote.idleWakes < MAX_IDLE_WAKES && !isBatteryFlat());
}

export default function sleep(): void {
  // A wake that came to nothing leaves the note as the last real use wrote it.
  if (screenName !== "starting") {
    sleepNote.screen = screenName;
    sleepNote.filesKnownWhole = +isDictionaryKnownWhole();
    suspendGame();
  }
  sleepNote.lastIdleWakeAt = sleepNote.idleWakes && Math.floor(nowSeconds());
  saveFields(KernelSlot.Sleep, sleepNote);
  commitChanges();
  keepJournalThroughSleep();
  stopAllCallbacks();
  if (!isBatteryFlat()) return powerDown();
  drawFlatBattery(messages);
  setTimeout(powerDown, FLAT_NOTICE_MS);
}
