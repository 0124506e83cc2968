// Putting a grid in the tray.

import type { Grid } from "../core/grid.js";
import { Numbered } from "../core/numbered.js";
import { dropRound } from "./flow.js";
import { hasNumberedGrids, isPlayed, numberedGrid } from "./numbered.js";
import { isInRound, putInTray, round } from "./round.js";
import { type Outcome, Refusal } from "./terms.js";

/** `number` is 0 unless it is a numbered grid. One that was seen before sets no record. */
export function layGrid(
  grid: Grid,
  number: number,
  isSeen: boolean,
  mayDiscard?: boolean,
): Outcome {
  if (isInRound()) {
    if (!mayDiscard) return Refusal.EndsRound;
    dropRound();
  }
  putInTray(grid, number, isSeen || (number > 0 && isPlayed(number)));
}

export function layNumber(number: number, mayDiscard?: boolean): Outcome {
  if (number !== (number | 0) || number < 1 || number > Numbered.Highest) return Refusal.BadValue;
  if (!hasNumberedGrids()) return Refusal.NoGrids;
  return layGrid(numberedGrid(number), number, false, mayDiscard);
}

/** The last grid again. */
export function replay(): Outcome {
  return round.grid ? layGrid(round.grid, round.number, true) : Refusal.NoGrids;
}

export function putRollAside(): Outcome {
  if (!round.rolled) return Refusal.WrongStage;
  putInTray("", 0, false);
}
