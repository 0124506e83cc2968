// The sixteen cubes, and a path that is lit on them.

import { drawCube, drawLink } from "../../../../hal/cyd/cubes.js";
import { Face } from "../../../art/tft/formats.js";
import { CELL_COUNT, type Path } from "../../../core/grid.js";
import { round } from "../../../game/queries.js";
import { attend } from "../../../kernel/events.js";

export let litPath: Path = [];
/** The cubes that no word needs any more, a bit each. */
let fadedCubes = 0;

export function drawUnlit(cell: number): void {
  drawCube(cell, round.grid[cell], (fadedCubes >> cell) & 1 ? Face.Slate : Face.Ivory);
}

/** Gives the cubes that have yet to show it, a bit each. */
export function fadeCubes(cubes: number): number {
  const changed = cubes ^ fadedCubes;
  fadedCubes = cubes;
  return changed;
}

export function drawGrid(): void {
  litPath = [];
  for (let cell = 0; cell < CELL_COUNT; cell++) drawUnlit(cell);
}

function lightCube(cell: number): void {
  drawCube(cell, round.grid[cell], Face.Amber);
  if (litPath.push(cell) > 1) drawLink(litPath[litPath.length - 2], cell);
}

/** Leaves so many cubes lit. The others get `face`, or else their own. */
export function shortenPath(length: number, face?: Face): void {
  if (litPath.length <= length) return;
  while (litPath.length > length) {
    const cell = litPath.pop() as number;
    attend();
    if (litPath.length) drawLink(litPath[litPath.length - 1], cell, true);
    if (face) drawCube(cell, round.grid[cell], face);
    else drawUnlit(cell);
  }
  if (length) drawCube(litPath[length - 1], round.grid[litPath[length - 1]], Face.Amber);
  // One that was crossed has been bitten too.
  for (let nth = 1; nth < length; nth++) {
    drawLink(litPath[nth - 1], litPath[nth]);
    attend();
  }
}

export function lightPath(path: Path): void {
  let shared = 0;
  while (shared < path.length && path[shared] === litPath[shared]) shared++;
  shortenPath(shared);
  while (litPath.length < path.length) lightCube(path[litPath.length]);
}
