// Putting a grid in the tray.

import type { Grid } from "../core/grid.js";
import { Numbered } from "../core/numbered.js";
import { dropRound, stopLooking } from "./flow.js";
import { completeHistory } from "./history.js";
import { hasNumberedGrids, isPlayed, numberedGrid } from "./numbered.js";
import { changeRound, isInRound, putInTray, round } from "./round.js";
import { isSeen, Seen } from "./seen-grids.js";
import { rules } from "./settings.js";
import { type Outcome, Refusal } from "./terms.js";

/** `number` is 0 unless it is a numbered grid. One that was seen before sets no record. */
export function layGrid(
  grid: Grid,
  number: number,
  wasPlayed: boolean,
  mayDiscard?: boolean,
): Outcome {
  if (isInRound()) {
    if (!mayDiscard) return Refusal.EndsRound;
    if (rules.isLooking) stopLooking();
    else dropRound();
  }
  completeHistory();
  putInTray(
    grid,
    number,
    wasPlayed || (number > 0 && isPlayed(number)) || isSeen(grid, Seen.Answers),
  );
}

/** A grid that somebody chose, as by a link. Like a numbered one, it can set a record only once. */
export function layLetters(grid: Grid, mayDiscard?: boolean): Outcome {
  const refusal = layGrid(grid, 0, isSeen(grid, Seen.Played), mayDiscard);
  return refusal || changeRound({ rolledByHand: 1 });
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
