// After crashes in a row, the saved game may be their cause. Each further one drops a little more of it.

import { countCrash } from "../kernel/crashes.js";
import { commitChanges } from "../kernel/journal.js";
import { setSlot } from "../kernel/slots.js";
import { Slot } from "./saved.js";

const enum Crashes {
  DropWords = 3,
  DropRound,
  DropSeries,
}

function clearSlots(first: Slot, last: Slot): void {
  for (let slot = first; slot <= last; slot++) setSlot(slot, "");
}

/** Call with the slots as the journal has them. It saves at once: another crash may be near. */
export function noteCrash(cause: string): void {
  const inARow = countCrash(cause);
  if (inARow >= Crashes.DropWords) clearSlots(Slot.Rulings, Slot.LastList);
  if (inARow >= Crashes.DropRound) clearSlots(Slot.Grid, Slot.Points);
  if (inARow >= Crashes.DropSeries) {
    clearSlots(Slot.Standing, Slot.PlayingTime);
    setSlot(Slot.EndedSeries, "");
  }
  commitChanges();
}
