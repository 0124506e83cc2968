// The word being traced. It is the game's, since it survives a pause and counts at the buzzer.

import { canExtend, type Faces, facesAlong, type Path } from "../core/grid.js";
import { turnedCell } from "../core/turning.js";
import { round } from "./round.js";
import { type Outcome, Refusal } from "./terms.js";

export let tracedPath: Path = [];
/** That of the last word, which can be brought back. */
export let lastPath: Path = [];

export function traceCube(cell: number): Outcome {
  if (!canExtend(tracedPath, cell)) return Refusal.NoPath;
  tracedPath.push(cell);
}

export function dropCube(): void {
  tracedPath.pop();
}

export function dropTrace(): void {
  tracedPath = [];
}

export function recallLastPath(): void {
  tracedPath = lastPath.concat();
}

export function offerPath(path: Path): void {
  lastPath = path;
}

export function clearTrace(): void {
  tracedPath = [];
  lastPath = [];
}

export function turnTrace(): void {
  tracedPath = tracedPath.map((cell) => turnedCell(cell));
  lastPath = lastPath.map((cell) => turnedCell(cell));
}

/** Ends the trace, and gives what it spelt. */
export function takeWord(): Faces {
  lastPath = tracedPath;
  tracedPath = [];
  return facesAlong(round.grid, lastPath);
}
