// Each player's entered words, and the rulings on words. verdicts.ts says what they come to.

import { type Entries, entrySuffix, findEntry, withoutEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { appendToSlot, setSlot, slots } from "../kernel/slots.js";
import { round } from "./round.js";
import { Slot } from "./saved.js";
import { dictionaryEdition } from "./words.js";

/** What RAM holds beside the solver: about 350 words a list, and 700 in all. */
export const enum Limit {
  ListBytes = 2000,
  /** Alone, with 3,000 more for the everyday words of the richest grid. */
  SoughtListBytes = ListBytes + 3000,
  TotalBytes = 4000,
}

export let enteredBytes = 0;
let rewrites = 0;

/** While this stays the same, every entry keeps its place, and the dictionary its verdicts. */
export function listsEdition(): number {
  return rewrites + dictionaryEdition;
}

export function listOf(player: number): Entries {
  return slots[Slot.FirstList + player];
}

/** Without the words found after the buzzer. */
export function scoredListOf(player: number): Entries {
  return round.lookedFrom ? listOf(player).substr(0, round.lookedFrom) : listOf(player);
}

/** `slot` is a list, or the rulings. */
export function hasRoomIn(slot: Slot): boolean {
  return slots[slot].length < Limit.ListBytes && enteredBytes < Limit.TotalBytes;
}

export function addEntry(slot: Slot, faces: Faces): void {
  const suffix = entrySuffix(slots[slot], faces);
  appendToSlot(slot, suffix);
  enteredBytes += suffix.length;
}

export function replaceEntries(slot: Slot, entries: Entries): void {
  enteredBytes += entries.length - slots[slot].length;
  rewrites++;
  setSlot(slot, entries);
}

export function removeEntry(slot: Slot, faces: Faces): void {
  if (findEntry(slots[slot], faces) >= 0) replaceEntries(slot, withoutEntry(slots[slot], faces));
}

export function clearLists(): void {
  for (let slot = Slot.Rulings; slot <= Slot.LastList; slot++) replaceEntries(slot, "");
}

export function restoreLists(): void {
  for (let slot = Slot.Rulings; slot <= Slot.LastList; slot++) enteredBytes += slots[slot].length;
}
