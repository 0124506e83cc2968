// A round of "find them all" that has been left for another day. One is kept.

import type { Entries } from "../core/entries.js";
import type { Grid } from "../core/grid.js";
import { restoreFields, saveFields, setSlot, slots } from "../kernel/slots.js";
import { round } from "./round.js";
import { Slot } from "./saved.js";
import { Setting, settings } from "./settings.js";

/** Saved as its values, in this order. */
export interface ParkedHunt {
  language: number;
  grid: Grid;
  number: number;
  unranked: number;
  entries: Entries;
  gifts: Entries;
}

function huntInHand(): ParkedHunt {
  return {
    language: settings[Setting.Language],
    grid: round.grid,
    number: round.number,
    unranked: round.unranked,
    entries: slots[Slot.FirstList],
    gifts: slots[Slot.Rulings],
  };
}

/** One with no word in it does not take the place of another. */
export function parkHunt(): void {
  if (slots[Slot.FirstList] || !slots[Slot.ParkedHunt]) saveFields(Slot.ParkedHunt, huntInHand());
}

/** Null unless there is one in the language in use. */
export function takeParkedHunt(): ParkedHunt | null {
  const hunt = restoreFields(Slot.ParkedHunt, huntInHand());
  if (!slots[Slot.ParkedHunt] || hunt.language !== settings[Setting.Language]) return null;
  setSlot(Slot.ParkedHunt, "");
  return hunt;
}
