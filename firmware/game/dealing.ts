// Rolling the cubes, and rolling them again while the grid is not good enough.

import { entropyPool, gatherEntropy } from "../../hal/device/entropy.js";
import { FAIR_DEAL_WORDS, MAX_FAIR_DEAL_ROLLS, rollCubes } from "../core/cubes.js";
import type { Grid } from "../core/grid.js";
import { Numbered } from "../core/numbered.js";
import { randomBelow } from "../core/random.js";
import { everydayCount, isSearchOver, wordCount } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import { cubesOfSet } from "./cube-sets.js";
import { completeHistory } from "./history.js";
import { hasNumberedGrids, nextNumber, numberedGrid } from "./numbered.js";
import { forgetEndedSeries } from "./series.js";
import { settings } from "./settings.js";
import { isNative } from "./solver-choice.js";
import { isSolved, solution, solveGrid } from "./solving.js";
import { Grids, Setting } from "./terms.js";
import { dictionary } from "./words.js";

export interface Deal {
  /** 0 unless the grid is a numbered one. */
  number: number;
  /** Ask until it gives the grid to play, and not "". */
  grid(): Grid;
}

/** A third of rolls are easy, and a tenth with no three-letter words. A small dictionary has none. */
const MAX_EASY_ROLLS = 100;

function rollUntil(isGoodEnough: () => boolean, mostRolls: number): Deal {
  const cubes = (cubesOfSet(settings[Setting.Cubes]) || cubesOfSet(0)) as string[];
  let rolled = "";
  let rolls = 0;
  const roll = (): void => {
    attend();
    rolled = rollCubes(cubes, entropyPool);
    rolls++;
    solveGrid(rolled);
  };
  roll();
  const grid = (): Grid => {
    if (!dictionary || rolls >= mostRolls || isGoodEnough()) return rolled;
    // A second language's words would take seconds more.
    if (isSolved || (solution && isSearchOver(solution))) roll();
    return "";
  };
  return { number: 0, grid };
}

export function startDeal(): Deal {
  const grids: Grids = settings[Setting.Grids];
  forgetEndedSeries();
  completeHistory();
  gatherEntropy();
  // Interpreted, the search for an easy grid would take minutes, and any numbered one is easy.
  if (grids && (grids === Grids.Numbered || !isNative) && hasNumberedGrids()) {
    const number = grids === Grids.Numbered ? nextNumber() : 0;
    const grid = numberedGrid(number || 1 + randomBelow(entropyPool, Numbered.Highest));
    return { number, grid: () => grid };
  }
  const isFair = (): boolean => solution !== null && wordCount(solution) >= FAIR_DEAL_WORDS;
  const isEasy = (): boolean =>
    solution !== null && everydayCount(solution) >= Numbered.LeastEverydayWords;
  if (grids) return rollUntil(isEasy, MAX_EASY_ROLLS);
  return rollUntil(isFair, settings[Setting.FairDeal] ? MAX_FAIR_DEAL_ROLLS : 1);
}
