// The numbered grids of the language in use, and which of them have been played.

import { hasFile, readFile } from "../../hal/device/files.js";
import type { Grid } from "../core/grid.js";
import {
  firstAbsent,
  hasNumber,
  type NumberSet,
  withNumber,
  withoutNumber,
} from "../core/number-set.js";
import { Numbered, rollNumbered } from "../core/numbered.js";
import { setSlot, slots } from "../kernel/slots.js";
import { cubesOfSet, usualCubeSet } from "./cube-sets.js";
import { Slot } from "./saved.js";
import { currentLanguage, settings } from "./settings.js";
import { Setting } from "./terms.js";

/** The slot begins with the last grids that were started and not finished: ";10365" is 365 in the first language. */
const enum Unfinished {
  Step = Numbered.Highest + 1,
  OlderBytes = 39 * 6,
}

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

export function nextNumber(): number {
  return Math.min(firstAbsent(playedSet()) + 1, Numbered.Highest);
}

function unfinishedMark(number: number): string {
  return ";" + (Unfinished.Step * (1 + settings[Setting.Language]) + number);
}

/** At START. A grid that was finished before stays so. */
export function notePlayed(number: number): void {
  if (isPlayed(number)) return;
  const sets = slots[Slot.PlayedNumbers].split(",");
  while (sets.length < 1 + settings[Setting.Language]) sets.push("");
  const older = sets[0].substr(Math.max(0, sets[0].length - Unfinished.OlderBytes));
  sets[0] = older + unfinishedMark(number);
  sets[1 + settings[Setting.Language]] = withNumber(playedSet(), number - 1);
  setSlot(Slot.PlayedNumbers, sets.join());
}

export function noteFinished(number: number): void {
  const sets = slots[Slot.PlayedNumbers].split(",");
  sets[0] = sets[0].replace(unfinishedMark(number), "");
  setSlot(Slot.PlayedNumbers, sets.join());
}

/** For each language, the grids that were played to the end. */
export function finishedSets(): NumberSet[] {
  const sets = slots[Slot.PlayedNumbers].split(",");
  for (const mark of (sets.shift() as string).split(";")) {
    const place = +mark[0] - 1;
    if (mark) sets[place] = withoutNumber(sets[place], (+mark % Unfinished.Step) - 1);
  }
  return sets;
}
