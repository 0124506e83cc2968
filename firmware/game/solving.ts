// The two long jobs on the dictionary: solving the grid, and then checking the file.

import { kickWatchdog } from "../../hal/device/system.js";
import type { Grid } from "../core/grid.js";
import { restrictSearch, type Solution } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import { runInBackground, workOnJob } from "../kernel/jobs.js";
import { loadTask } from "../kernel/overlays.js";
import { allocateSolution, startSearch } from "./searching.js";
import { currentLanguage, rules } from "./settings.js";
import { isNative } from "./solver-choice.js";
import { dictionary, useDictionary } from "./words.js";

/** It grows while the solver works. */
export let solution: Solution | null = null;
export let isSolved = false;

let gridToSolve: Grid = "";
/** Kept from grid to grid, since memory fragments, and a gap so large may not come again. */
let workspace: Solution | null = null;
let checkNextBlock: (() => boolean | undefined) | null = null;

function checkSlice(): boolean {
  const isWhole = checkNextBlock ? checkNextBlock() : true;
  if (isWhole === undefined) return false;
  checkNextBlock = null;
  if (!isWhole) {
    useDictionary(true);
    restartSolver();
  }
  return true;
}

/** Call it before anything that loads many screens. */
export function reserveWorkspace(): Solution {
  return (workspace = workspace || allocateSolution());
}

function startSolver(): boolean {
  if (!dictionary) return true;
  solution = reserveWorkspace();
  const searchSlice = startSearch(dictionary, gridToSolve, solution, isNative);
  restrictSearch(solution, rules.leastGrade, rules.shortest);
  runInBackground(() => {
    isSolved = searchSlice();
    if (isSolved) runInBackground(checkNextBlock && checkSlice);
    return false;
  });
  return false;
}

export function restartSolver(): void {
  solution = null;
  isSolved = false;
  runInBackground(dictionary && gridToSolve ? startSolver : checkNextBlock && checkSlice);
}

/** For when it should be of another size. */
export function releaseWorkspace(): void {
  workspace = null;
  restartSolver();
}

/** Opens the current language's dictionary; a full check takes seconds, so a wake can skip it. */
export function openDictionary(isKnownWhole: boolean): void {
  useDictionary(false);
  checkNextBlock = dictionary && !isKnownWhole ? loadTask("verify")(currentLanguage()) : null;
  restartSolver();
}

export function isDictionaryKnownWhole(): boolean {
  return dictionary !== null && !checkNextBlock;
}

/** For when the grid cannot wait. Interpreted, this takes many seconds, in which keys are only queued. */
export function finishSolving(): void {
  while (dictionary && gridToSolve && !isSolved) {
    workOnJob();
    attend();
    kickWatchdog();
  }
}

/** Starts on `grid`, unless that is the one solved or being solved. */
export function solveGrid(grid: Grid): void {
  if (grid === gridToSolve) return;
  gridToSolve = grid;
  restartSolver();
}
