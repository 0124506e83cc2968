// The two long jobs on the dictionary: solving the grid, and then checking the file.

import { kickWatchdog } from "../../hal/device/system.js";
import type { Grid } from "../core/grid.js";
import type { Language } from "../core/language.js";
import { restrictSearch, type Solution } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import { runInBackground, workOnJob } from "../kernel/jobs.js";
import { loadTask } from "../kernel/overlays.js";
import { allocateSolution, startSearch } from "./searching.js";
import { rules } from "./settings.js";
import { isNative } from "./solver-choice.js";
import { dictionary, guest, useAlphabet, useDictionary } from "./words.js";

/** It grows while the solver works. */
export let solution: Solution | null = null;
export let isSolved = false;

let gridToSolve: Grid = "";
/** Kept from grid to grid, since memory fragments, and a gap so large may not come again. */
let workspace: Solution | null = null;
let checkNextBlock: (() => Language | undefined) | null = null;

function checkSlice(): boolean {
  const damaged = checkNextBlock ? checkNextBlock() : "";
  if (damaged === undefined) return false;
  checkNextBlock = null;
  if (damaged) {
    useDictionary(damaged);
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
  const whole = reserveWorkspace();
  const both = guest && loadTask("guest")();
  solution = both ? both.share(whole) : whole;
  let searchSlice = startSearch(dictionary, gridToSolve, solution, isNative);
  restrictSearch(solution, rules.leastGrade, rules.shortest);
  if (both) searchSlice = both.widen(gridToSolve, whole, solution, searchSlice);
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
  useDictionary("");
  useAlphabet();
  checkNextBlock = dictionary && !isKnownWhole ? loadTask("verify")() : null;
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
