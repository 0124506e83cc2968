// Setting a search up, and reading what it found.

import { Grade } from "./dictionary-format.js";
import { type Faces, facesAlong, type Grid, type Path } from "./grid.js";
import { Cells, Facts, Merit, Stage, Work } from "./search-layout.js";

/** A search's array. The totals grow as it runs, and the rest means something once it is done. */
export type Solution = Int32Array;

/** With room for so many words. One of over eight cubes takes half as much again. */
export function newSolution(capacityWords: number): Solution {
  return new Int32Array(Work.FirstWord + Facts.WordInts * capacityWords);
}

/** `fuel` is how much each call of `search` will do. */
export function prepareSearch(solution: Solution, faces: ArrayLike<number>, fuel: number): void {
  // Espruino's fill would visit every element, whatever range it is given.
  solution.subarray(0, Work.Places).fill(0);
  solution.set(faces, Work.Grid);
  solution[Work.Length] = solution.length;
  solution[Work.Fuel] = fuel;
}

/** Call it after `prepareSearch`, for a level that accepts fewer words. */
export function restrictSearch(solution: Solution, leastGrade: Grade, leastLetters: number): void {
  solution[Work.LeastGrade] = leastGrade;
  solution[Work.LeastLetters] = leastLetters;
}

export function wordCount(solution: Solution): number {
  return solution[Work.Words];
}

export function pointCount(solution: Solution): number {
  return solution[Work.Points];
}

export function everydayCount(solution: Solution): number {
  return solution[Work.EverydayWords];
}

/** They are ranked from 0: everyday words, rare ones, and last those never offered. */
export function keptCount(solution: Solution): number {
  return solution[Work.KeptWords];
}

export function offeredCount(solution: Solution): number {
  return solution[Work.OfferedWords];
}

function factsOf(solution: Solution, rank: number): number {
  return solution[Work.FirstWord + 1 + Facts.WordInts * rank];
}

export function gradeAt(solution: Solution, rank: number): Grade {
  return factsOf(solution, rank) & Facts.GradeBits;
}

function firstCellsOf(solution: Solution, rank: number): number {
  return solution[Work.FirstWord + Facts.WordInts * rank];
}

export function pathAt(solution: Solution, rank: number): Path {
  const facts = factsOf(solution, rank);
  const path: Path = [];
  let cells = firstCellsOf(solution, rank);
  while (path.length <= ((facts >> Facts.CubesShift) & 15)) {
    if (path.length === Cells.InAnInteger)
      cells = solution[solution.length - (facts >> Facts.TailShift)];
    path.push(cells & 15);
    cells >>= 4;
  }
  return path;
}

/** `facesAlong` its path, but quicker. */
export function facesAt(solution: Solution, rank: number, grid: Grid): Faces {
  let cubes = ((factsOf(solution, rank) >> Facts.CubesShift) & 15) + 1;
  if (cubes > Cells.InAnInteger) return facesAlong(grid, pathAt(solution, rank));
  let faces = "";
  for (let cells = firstCellsOf(solution, rank); cubes--; cells >>= 4) faces += grid[cells & 15];
  return faces;
}

/** The first rank from `fromRank` on that is offered and starts at `cell`, or -1. */
export function nextStartingAt(
  solution: Solution,
  cell: number,
  fromRank: number,
  meanwhile: () => void,
): number {
  const end = offeredCount(solution);
  for (let rank = fromRank; rank < end; rank++) {
    if ((firstCellsOf(solution, rank) & 15) === cell) return rank;
    if (rank % 16 === 0) meanwhile();
  }
  return -1;
}

export function isSearchOver(solution: Solution): boolean {
  return solution[Work.NextStage] === Stage.Done;
}

/** Readies a finished search for `adoptWord`. Its least words make room for so many. */
export function makeRoom(solution: Solution, words: number, meanwhile: () => void): void {
  const spareInts = solution.length - Work.FirstWord - solution[Work.Tails];
  const fitting = (spareInts - (Facts.WordInts + 1) * words) >> 1;
  const kept = (solution[Work.KeptWords] = Math.min(keptCount(solution), Math.max(fitting, 0)));
  for (let merit = Merit.Count - 1, first = 0; merit >= 0; merit--) {
    const end = Math.min(solution[Work.Wanted + merit], kept);
    solution[Work.Kept + merit] = end - first;
    first = end;
    meanwhile();
  }
}

/** Counts and keeps a word of another search on the same cells. `rankAgain` must follow the last. */
export function adoptWord(solution: Solution, other: Solution, rank: number, points: number): void {
  const facts = factsOf(other, rank);
  const at = Work.FirstWord + Facts.WordInts * solution[Work.KeptWords]++;
  const tail = ++solution[Work.Tails];
  solution[at] = firstCellsOf(other, rank);
  solution[at + 1] = (facts & ((1 << Facts.TailShift) - 1)) | (tail << Facts.TailShift);
  solution[solution.length - tail] = other[other.length - (facts >> Facts.TailShift || 1)];
  solution[Work.Kept + ((facts >> Facts.MeritShift) & Facts.MeritBits)]++;
  solution[Work.Words]++;
  solution[Work.Points] += points;
  if (gradeAt(other, rank) >= Grade.Everyday) solution[Work.EverydayWords]++;
}

/** `search` then puts the kept words in order. */
export function rankAgain(solution: Solution): void {
  solution[Work.Cursor] = solution[Work.OfferedWords] = 0;
  solution[Work.NextStage] = Stage.Rank;
}
