// Every word on a grid, found on the desktop by the firmware's own solver.

import type { Dictionary } from "../firmware/core/dictionary.js";
import { Grade } from "../firmware/core/dictionary-format.js";
import { facesAlong, type Grid, type Path, spell } from "../firmware/core/grid.js";
import { pointsForLetters } from "../firmware/core/scoring.js";
import { search } from "../firmware/core/search.js";
import {
  gradeAt,
  keptCount,
  newSolution,
  pathAt,
  prepareSearch,
  type Solution,
  wordCount,
} from "../firmware/core/solution.js";
import { alphabetOf } from "./appendix.js";
import { toBoardFaces } from "./word-list/spelling.js";

export interface SolvedWord {
  word: string;
  points: number;
  path: Path;
  everyday: boolean;
  /** False if the device never volunteers it. */
  offered: boolean;
}

export interface SolvedGrid {
  points: number;
  /** By points, then alphabetically. */
  words: SolvedWord[];
}

const USUAL_WORDS = 2000;
const FUEL = 1 << 20;

/** As the board would have it, but with room for so many words. */
export function runSearch(
  dictionary: Dictionary,
  grid: Grid,
  capacityWords = USUAL_WORDS,
): Solution {
  const solution = newSolution(capacityWords);
  const faces = toBoardFaces(grid, alphabetOf(dictionary));
  prepareSearch(
    solution,
    Array.from(faces, (face) => face.charCodeAt(0)),
    FUEL,
  );
  while (!search(dictionary.bytes, solution));
  return solution;
}

/** Every word, in the order of the device's review, and then those that it never offers. */
export function rankedWords(dictionary: Dictionary, grid: Grid): SolvedWord[] {
  let solution = runSearch(dictionary, grid);
  if (keptCount(solution) < wordCount(solution))
    solution = runSearch(dictionary, grid, 2 * wordCount(solution));
  return Array.from({ length: keptCount(solution) }, (_, rank) => {
    const [path, grade] = [pathAt(solution, rank), gradeAt(solution, rank)];
    const word = spell(facesAlong(grid, path));
    const points = pointsForLetters(word.length);
    return {
      word,
      points,
      path,
      everyday: grade >= Grade.Everyday,
      offered: grade !== Grade.NeverOffered,
    };
  });
}

export function solveGrid(dictionary: Dictionary, grid: Grid): SolvedGrid {
  const words = rankedWords(dictionary, grid).sort(
    (a, b) => b.points - a.points || (a.word < b.word ? -1 : 1),
  );
  return { points: words.reduce((sum, { points }) => sum + points, 0), words };
}
