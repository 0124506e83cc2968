// A grid in the making, in a form that a search can change quickly.

import { areAdjacent, CELL_COUNT } from "../firmware/core/grid.js";

/** Each cell's face, as a character code. */
export type Tray = Uint16Array;

export const BLANK = 0;

/** Sets of cells are masks, a bit a cell. */
export const ALL_CELLS = (1 << CELL_COUNT) - 1;

const CELLS = Array.from({ length: CELL_COUNT }, (_, cell) => cell);

export const NEIGHBOURS = CELLS.map((cell) =>
  CELLS.reduce((mask, other) => (areAdjacent(cell, other) ? mask | (1 << other) : mask), 0),
);

export const lowestCell = (mask: number): number => 31 - Math.clz32(mask & -mask);
