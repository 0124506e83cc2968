import type { Grid } from "../../firmware/core/grid.js";
import { turnedGrid } from "../../firmware/core/turning.js";

/** Whichever way up it has been turned. */
export function isSameTray(grid: Grid, other: unknown): boolean {
  const [once, twice] = [turnedGrid(grid), turnedGrid(turnedGrid(grid))];
  return [grid, once, twice, turnedGrid(twice)].some((turned) => turned === other);
}
