// Rounds of "find them all" that have been left for another day. Each language keeps one.

import type { Entries } from "../core/entries.js";
import type { Grid } from "../core/grid.js";
import { restoreFields, saveFields, setSlot, slots } from "../kernel/slots.js";
import { listOf } from "./lists.js";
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

function isOwn(slot: Slot): boolean {
  return slots[slot].substr(0, 4).split(",")[0] === "" + settings[Setting.Language];
}

/** Each has a slot to itself, so that only one is ever copied. With none free, languages share the first. */
function keptSlot(): Slot {
  const places = [
    Slot.KeptRound,
    Slot.MoreKeptRounds,
    Slot.MoreKeptRounds + 1,
    Slot.MoreKeptRounds + 2,
  ];
  return (
    places.find((slot) => isOwn(slot)) || places.find((slot) => !slots[slot]) || Slot.KeptRound
  );
}

function roundInHand(): KeptRound {
  return {
    language: settings[Setting.Language],
    grid: round.grid,
    number: round.number,
    unranked: round.unranked,
    entries: listOf(0),
    hinted: slots[Slot.Rulings],
  };
}

/** Among entries, saved or not. A slip of a letter or two is not worth keeping. */
function hasWords(text: string): boolean {
  return /,[a-z][a-z][a-z]|,q[a-z]/.test(text);
}

/** Whether leaving the round in hand would lose either it or the one that is kept. */
export function wouldLoseARound(): boolean {
  return hasWords(listOf(0)) && hasWords(slots[keptSlot()]);
}

/** One with words makes way only when told to, and only for another with words. */
export function keepRound(replaces: boolean): void {
  const isFree = !hasWords(slots[keptSlot()]) || (replaces && hasWords(listOf(0)));
  if (isFree) saveFields(keptSlot(), roundInHand());
}

export function takeKeptRound(): KeptRound | null {
  const slot = keptSlot();
  if (!isOwn(slot)) return null;
  const kept = restoreFields(slot, roundInHand());
  setSlot(slot, "");
  return kept;
}
