// Brings the saves of format 1 up to date. Each step knows its own work by the slot's text.

import { kickWatchdog } from "../../hal/device/system.js";
import type { Faces } from "../core/grid.js";
import { withNumber } from "../core/number-set.js";
import { Numbered } from "../core/numbered.js";
import { readNumbers, setSlot, slots } from "../kernel/slots.js";
import { addEntry, removeEntry } from "./lists.js";
import { savedPoints } from "./round.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { listCount, Ruling } from "./verdicts.js";
import { dictionary, gradeOfWord } from "./words.js";

/** They were runs, as their first and last, with 10,000 more for each language. */
function migratePlayedNumbers(): void {
  const runs = readNumbers(Slot.PlayedNumbers);
  const sets = [""];
  for (let at = 0; at < runs.length; at += 2) {
    for (let played = runs[at]; played <= runs[at + 1]; played++) {
      const place = 1 + ((played / (Numbered.Highest + 1)) | 0);
      const number = played % (Numbered.Highest + 1);
      while (sets.length <= place) sets.push("");
      if (number) sets[place] = withNumber(sets[place], number - 1);
      kickWatchdog();
    }
  }
  setSlot(Slot.PlayedNumbers, sets.join());
}

/** How far a count of the lists is from the points that were saved with them. */
function miscount(): number {
  return savedPoints().reduce(
    (sum, saved, player) => sum + Math.abs(saved - listCount().points[player]),
    0,
  );
}

/**
 * A ruling had no sign, and reversed the dictionary of its day. That may have changed since, but the
 * points that were saved tell which way it went.
 */
function signRulings(): void {
  const entries = slots[Slot.Rulings].split(",");
  const unsigned = entries.filter((entry) => /^[a-z]/.test(entry));
  const sign = (faces: Faces, isAllowed: boolean): void => {
    for (const old of ["", Ruling.Allowed, Ruling.Struck]) removeEntry(Slot.Rulings, old + faces);
    addEntry(Slot.Rulings, (isAllowed ? Ruling.Allowed : Ruling.Struck) + faces);
  };
  const isMissing = (faces: Faces): boolean => gradeOfWord(faces) < rules.leastGrade;
  for (const faces of unsigned) sign(faces, isMissing(faces));
  for (const faces of unsigned) {
    const before = miscount();
    if (!before) return;
    sign(faces, !isMissing(faces));
    if (miscount() >= before) sign(faces, isMissing(faces));
  }
}

function hasOldNumbers(): boolean {
  return /^[0-9]/.test(slots[Slot.PlayedNumbers]);
}

function hasOldRulings(): boolean {
  return dictionary !== null && /,[a-z]/.test(slots[Slot.Rulings]);
}

export function needsMigration(): boolean {
  return hasOldNumbers() || hasOldRulings();
}

export function migrateSaves(): void {
  if (hasOldNumbers()) migratePlayedNumbers();
  if (hasOldRulings()) signRulings();
}
