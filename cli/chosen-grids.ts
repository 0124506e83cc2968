// The grids that `solve` and `sheet` are given.

import { alphabetOf } from "../dict-build/appendix.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import type { Grid } from "../firmware/core/grid.js";
import { gridWithNumber } from "../puzzles/rolls.js";
import { gridOrNumber } from "./arguments.js";

export interface ChosenGrid {
  grid: Grid;
  number?: number;
}

/** Sixteen faces, a number, `today` or a date. */
export function chosenGrid(text: string, dictionary: Dictionary): ChosenGrid {
  const grid = gridOrNumber(text.trim(), alphabetOf(dictionary).letters);
  if (typeof grid === "string") return { grid };
  return { grid: gridWithNumber(dictionary.language, grid), number: grid };
}

/** Each argument is a grid, unless some are too short: they are then one, typed without quotes. */
export function chosenGrids(parts: string[], dictionary: Dictionary): ChosenGrid[] {
  const areRows = parts.some((part) => /^(?!today$)[\p{L},/]{1,9}$/iu.test(part));
  return (areRows ? [parts.join(" ")] : parts).map((text) => chosenGrid(text, dictionary));
}
