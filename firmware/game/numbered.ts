// The numbered grids of the language in use, and which of them have been played.

import { hasFile, readFile } from "../../hal/device/files.js";
import type { Grid } from "../core/grid.js";
import { Numbered, rollNumbered } from "../core/numbered.js";
import { firstAbsent, type Runs, withNumber } from "../core/runs.js";
import { readNumbers, setSlot } from "../kernel/slots.js";
import { cubesOfSet, usualCubeSet } from "./cube-sets.js";
import { Slot } from "./saved.js";
import { currentLanguage, settings } from "./settings.js";
import { Setting } from "./terms.js";

/** Past so many, a few numbers between two played ones count as played too. */
const MOST_RUNS = 30;

function playedRuns(): Runs {
  return readNumbers(Slot.PlayedNumbers);
}

/** All languages share one set, each with a range of its own. */
function languageBase(): number {
  return settings[Setting.Language] * (Numbered.Highest + 1);
}

function firstUnplayed(from: number): number {
  return firstAbsent(playedRuns(), languageBase() + from) - languageBase();
}

export function hasNumberedGrids(): boolean {
  return hasFile(currentLanguage() + ".grids");
}

export function numberedGrid(number: number): Grid {
  const cubes = cubesOfSet(usualCubeSet(currentLanguage()));
  return rollNumbered(cubes, readFile(currentLanguage() + ".grids"), number);
}

export function isPlayed(number: number): boolean {
  return firstUnplayed(number) !== number;
}

/** How many numbers in a row have been played, counting down from this one. */
export function playedInARow(number: number): number {
  const runs = playedRuns();
  const last = languageBase() + number;
  for (let at = 0; number > 0 && runs[at] <= last; at += 2) {
    if (last <= runs[at + 1]) return Math.min(number, last + 1 - runs[at]);
  }
  return 0;
}

export function nextNumber(): number {
  return Math.min(firstUnplayed(1), Numbered.Highest);
}

export function notePlayed(number: number): void {
  const runs = withNumber(playedRuns(), languageBase() + number, MOST_RUNS);
  setSlot(Slot.PlayedNumbers, runs.join());
}
