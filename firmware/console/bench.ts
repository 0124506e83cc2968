// boggle.bench(): times the installed dictionary, so that an owner can check our estimates.

import { checksum } from "../../hal/device/bytes.js";
import { nowSeconds } from "../../hal/device/system.js";
import type { Dictionary } from "../core/dictionary.js";
import { Work } from "../core/search-layout.js";
import { type Solution, wordCount } from "../core/solution.js";
import { dictionary, dictionaryState, isHourglassRunning, trayGrid } from "../game/queries.js";
import { isNative, reserveWorkspace, solveGrid, startSearch } from "../game/upkeep.js";
import { noteActivity } from "../kernel/activity.js";
import { screenName } from "../kernel/events.js";

/** The first four grids of bench/boards.txt, and the grid with the highest score. */
const GRIDS =
  "lyeyoewfutqaeswn lvalepuhmjrstlow nkctdnsaajtimtgl snhawinftyrlreas perslatgsineters";

const CALIBRATION_LOOPS = 1000;

interface Timing {
  seconds: number;
  count: number;
  /** Of the ranked words. */
  crc: number;
}

let loopSeconds = 0;
let words: Dictionary;
let solution: Solution;

function secondsPerLoop(): number {
  const start = nowSeconds();
  for (let i = 0; i < CALIBRATION_LOOPS; i++);
  return (nowSeconds() - start) / CALIBRATION_LOOPS;
}

/** In slices like any solve, which also keeps the watchdog fed. */
function time(grid: string, runsNatively: boolean, next: (timing: Timing) => void): void {
  const searchSlice = startSearch(words, grid, solution.fill(0), runsNatively);
  let seconds = 0;
  const runSlice = (): void => {
    if (screenName === "rolling" || isHourglassRunning())
      return console.log("Boggle: the benchmark has given way to the game.");
    // The game's own solve needs the same array, and waits until the end.
    solveGrid("");
    const start = nowSeconds();
    const isDone = searchSlice();
    const sliceSeconds = nowSeconds() - start;
    seconds += sliceSeconds;
    if (!isDone) return void setTimeout(runSlice, 0);
    const count = wordCount(solution);
    noteActivity(true);
    next({ seconds, count, crc: checksum(solution.fill(0, 0, Work.FirstWord).buffer) });
  };
  setTimeout(runSlice, 0);
}

function describe(timing: Timing): string {
  const loops = Math.round(timing.seconds / loopSeconds);
  return timing.count + " words, " + Math.round(timing.seconds * 1000) + " ms, " + loops + " loops";
}

function timeEach(grids: string[]): void {
  const grid = grids.shift();
  if (!grid) return solveGrid(trayGrid());
  time(grid, isNative, (inUse) => {
    console.log(grid + ": " + describe(inUse));
    // Interpreted, the last grid would take minutes.
    if (!isNative || !grids.length) return timeEach(grids);
    time(grid, false, (interpreted) => {
      const ratio = Math.round(interpreted.seconds / inUse.seconds) + " times as long";
      const sameness = interpreted.crc === inUse.crc ? "the same words" : "OTHER WORDS";
      console.log("  interpreted: " + describe(interpreted) + ", " + ratio + ", " + sameness);
      timeEach(grids);
    });
  });
}

export default function bench(): void {
  if (!dictionary) return console.log("Boggle: the dictionary is " + dictionaryState + ".");
  if (isHourglassRunning()) return console.log("Boggle: pause the round first.");
  loopSeconds = secondsPerLoop();
  if (!loopSeconds) return console.log("Boggle: code takes no time here. This needs a real board.");
  console.log("Boggle: " + Math.round(1 / loopSeconds) + " loops a second");
  solveGrid("");
  words = dictionary;
  solution = reserveWorkspace();
  timeEach(GRIDS.split(" "));
}
