// A look at a series' standings from a screen that has no use for the cubes' keys. Each press shows
// a page of them, and then the screen's own picture again. The buttons keep their meaning meanwhile.

import { Message } from "../../../art/messages.js";
import { rankPlayers } from "../../../core/series.js";
import { currentStanding, isSeriesUnderWay, standingValues } from "../../../game/queries.js";
import { say } from "./text.js";
import { drawPlayerRows, ROWS_A_PAGE } from "./player-rows.js";

let nextPage = 0;

function valuesSoFar(): number[] {
  return isSeriesUnderWay() ? standingValues(currentStanding()) : [];
}

/** For the strip, to say that there is something to see. */
export function peekPages(): string[] {
  return valuesSoFar().length ? [say(Message.KeyForStandings)] : [];
}

export function peekAtStandings(drawOwnCells: () => void): void {
  const values = valuesSoFar();
  if (nextPage * ROWS_A_PAGE < values.length) {
    drawPlayerRows(rankPlayers(values, 0), values, nextPage++, 0);
  } else if (nextPage) {
    nextPage = 0;
    drawOwnCells();
  }
}
