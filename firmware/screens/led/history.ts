// The last solo rounds as a chart: a column each, the latest on the right, as tall as its share of
// the everyday words. The best share fills the grid. Any button returns to the menu.

import { drawColumns } from "../../../hal/led/display.js";
import { Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { CELL_COUNT } from "../../core/grid.js";
import { percentFound } from "../../core/ranks.js";
import { pastRounds } from "../../game/queries.js";
import { attend, Input, type InputHandler, show } from "../../kernel/events.js";
import { sayCount } from "./parts/text.js";
import { turnPages } from "./parts/pages.js";
import { describeProgress } from "./parts/progress.js";

const enum Pixels {
  Cell = 8,
  Grid = 32,
}

function drawBars(heights: number[]): void {
  // A dark column on either side.
  const firstX = Pixels.Grid - 1 - heights.length;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const below = Pixels.Cell * (3 - (cell >> 2));
    const columns: number[] = [];
    for (let x = Pixels.Cell * (cell & 3); columns.length < Pixels.Cell; x++) {
      const lit = (x < firstX ? 0 : heights[x - firstX] || 0) - below;
      columns.push(lit < 0 ? 0 : lit > Pixels.Cell ? 255 : (1 << lit) - 1);
    }
    attend();
    drawColumns(cell, columns);
  }
}

export default function history(): InputHandler {
  const rounds = pastRounds();
  const percents = rounds.map((past) => percentFound(past.found, past.everydayWords));
  const best = Math.max.apply(null, percents.concat(0));
  const pages = [sayCount(Message.GoalRounds, rounds.length)];
  const latest = rounds.pop();
  if (latest)
    pages.push(Mark.Star + " " + best + "%", describeProgress(latest.found, latest.everydayWords));
  // Even a round with nothing found has a dot.
  drawBars(percents.map((percent) => 1 + Math.round(((Pixels.Grid - 1) * percent) / (best || 1))));
  turnPages(() => pages.concat());
  return (input) => {
    if (input >= Input.Start) show("menu", "history");
  };
}
