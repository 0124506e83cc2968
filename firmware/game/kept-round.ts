// A round of "find them all" that has been left for another day. One is kept.

import type { Entries } from "../core/entries.js";
import type { Grid } from "../core/grid.js";
import { restoreFields, saveFields, setSlot, slots } from "../kernel/slots.js";
import { round } from "./round.js";
import { Slot } from "./saved.js";
import { settings } from "./settings.js";
import { Setting } from "./terms.js";

/** Saved as its values, in this order. */
export interface KeptRound {
  language: number;
  grid: Grid;
  number: number;
  unranked: number;
  entries: Entries;
  hinted: Entries;
}

function roundInHand(): KeptRound {
  return {
    language: settings[Setting.Language],
    grid: round.grid,
    number: round.number,
    unranked: round.unranked,
    entries: slots[Slot.FirstList],
    hinted: slots[Slot.Rulings],
  };
}

/** One with no word in it does not take the place of another. */
export function keepRound(): void {
  if (slots[Slot.FirstList] || !slots[Slot.KeptRound]) saveFields(Slot.KeptRound, roundInHand());
}

/** Null unless there is one in the language in use. */
export function takeKeptRound(): KeptRound | null {
  const kept = restoreFields(Slot.KeptRound, roundInHand());
  if (!slots[Slot.KeptRound] || kept.language !== settings[Setting.Language]) return null;
  setSlot(Slot.KeptRound, "");
  return kept;
}
