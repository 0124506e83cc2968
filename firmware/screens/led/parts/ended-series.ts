// The final standings of a series that was ended early, on whichever screen waits for the next round.

import { Message } from "../../../art/messages.js";
import { everyoneOf, leaders, rankPlayers } from "../../../core/series.js";
import { say } from "./text.js";
import { turnPages } from "./pages.js";
import { alternateCrowns, drawPlayerRows, nameWinners, ROWS_A_PAGE } from "./player-rows.js";

let page = 0;

/** Each call shows the next page of players. */
export function showEndedSeries(values: number[], prompts: string[]): void {
  const ahead = leaders(values, everyoneOf(values));
  drawPlayerRows(rankPlayers(values, 0), values, page, ahead);
  page = (page + 1) * ROWS_A_PAGE < values.length ? page + 1 : 0;
  turnPages(() => {
    alternateCrowns();
    return [say(Message.SeriesOver), nameWinners(ahead)].concat(prompts);
  });
}
