// The numbered grids of the language in use, and which of them have been played.

import { hasFile, readFile } from "../../hal/device/files.js";
import { kickWatchdog } from "../../hal/device/system.js";
import type { Grid } from "../core/grid.js";
import { firstAbsent, hasNumber, type NumberSet, withNumber } from "../core/number-set.js";
import { Numbered, rollNumbered } from "../core/numbered.js";
import { setSlot, slots } from "../kernel/slots.js";
import { cubesOfSet, usualCubeSet } from "./cube-sets.js";
import { Slot } from "./saved.js";
import { currentLanguage, settings } from "./settings.js";
import { Setting } from "./terms.js";

/** Number 1 is its member 0. The slot has one for each language, after a comma each. */
function playedSet(): NumberSet {
  return slots[Slot.PlayedNumbers].split(",")[1 + settings[Setting.Language]] || "";
}

function usualCubes(): string[] | null {
  return cubesOfSet(usualCubeSet(currentLanguage()));
}

export function hasNumberedGrids(): boolean {
  return hasFile(currentLanguage() + ".grids") && usualCubes() !== null;
}

export function numberedGrid(number: number): Grid {
  return rollNumbered(usualCubes() as string[], readFile(currentLanguage() + ".grids"), number);
}

export function isPlayed(number: number): boolean {
  return hasNumber(playedSet(), number - 1);
}

/** How many numbers in a row have been played, counting down from this one. */
export function playedInARow(number: number): number {
  const played = playedSet();
  let count = 0;
  while (count < number && hasNumber(played, number - 1 - count)) {
    count++;
    kickWatchdog();
  }
  return count;
}

export function nextNumber(): number {
  return Math.min(firstAbsent(playedSet()) + 1, Numbered.Highest);
}

export function notePlayed(number: number): void {
  const sets = slots[Slot.PlayedNumbers].split(",");
  while (sets.length < 1 + settings[Setting.Language]) sets.push("");
  sets[1 + settings[Setting.Language]] = withNumber(playedSet(), number - 1);
  setSlot(Slot.PlayedNumbers, sets.join());
}
