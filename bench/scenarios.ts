// Games played on the simulator and recorded, for the real interpreter to replay. The benchmark
// times them, and the tests count their JsVars.

import { listWords, openPacked } from "../dict-build/packed.js";
import { facesOfWord, findPath, type Grid, type Path } from "../firmware/core/grid.js";
import { DEFAULT_WIRING } from "../hal/led/wiring.js";
import { systemFiles } from "../install/storage.js";
import { readySetUp } from "../sim/cyd/calibrated.js";
import type { Key, Machine, MachineOptions } from "../sim/machine.js";
import { createMachine } from "../sim/node/create-machine.js";
import { deal, enterWord, hold, press, set, switchOn } from "../sim/player.js";
import type { SolverMode } from "../firmware/console/api.js";
import { SaveArea } from "../hal/terms.js";
import { keepNativeRuns } from "./native-cost.js";

export const RICHEST_GRID = "gesorntreaieslps";
export const HIGHEST_SCORING_GRID = "perslatgsineters";

/** Long enough for a new device to have checked its dictionary. */
const CHECKSUM_MS = 20_000;

/** A stretch of a machine's time. */
export interface Span {
  fromMs: number;
  toMs: number;
}

export function during(machine: Machine, action: () => void): Span {
  const fromMs = machine.nowMs;
  action();
  return { fromMs, toMs: machine.nowMs };
}

/** A recording device with one English dictionary, at rest on its first screen. */
export function recordingDevice(
  dictionary: Uint8Array,
  { solver, ...options }: Partial<MachineOptions> & { solver?: SolverMode } = {},
): Machine {
  const files = [
    { name: "en.dict", data: dictionary },
    ...systemFiles(DEFAULT_WIRING, options.boardName),
  ];
  const setUp = readySetUp(options.boardName);
  const machine = createMachine({ files, setUp, seed: 1, record: true, ...options });
  keepNativeRuns(machine);
  switchOn(machine);
  if (solver === "interpreted") machine.evaluate('boggle.solver("interpreted")');
  machine.advance(CHECKSUM_MS);
  return machine;
}

export function advanceUntil(machine: Machine, isDone: () => boolean, stepMs = 25): void {
  for (let waitedMs = 0; !isDone(); waitedMs += stepMs) {
    if (waitedMs > 200_000) throw new Error(`Stuck on the ${machine.status().screen} screen.`);
    machine.advance(stepMs);
  }
}

export function solve(machine: Machine, grid: Grid): Span {
  return during(machine, () => {
    deal(machine, grid);
    advanceUntil(machine, () => machine.status().possiblePoints !== null, 1000);
  });
}

/** Eight presses a second, each 40 ms long. */
export function pressBriskly(machine: Machine, key: Key): void {
  machine.setKey(key, true);
  machine.advance(40);
  machine.setKey(key, false);
  machine.advance(85);
}

export function pathOf(grid: Grid, word: string): Path {
  const path = findPath(grid, facesOfWord(word));
  if (!path) throw new Error(`${word} is not on ${grid}.`);
  return path;
}

/** A solo round on a rich grid, traced while the solver works, and then its words reviewed. */
export function playSoloRound(
  machine: Machine,
  grid: Grid,
  words: string[],
): Record<"cubes" | "enters", Span[]> & Record<"ticking" | "round", Span> {
  const cubes: Span[] = [];
  const enters: Span[] = [];
  deal(machine, grid);
  press(machine, "start");
  const fromMs = machine.nowMs;
  for (const word of words) {
    for (const cell of pathOf(grid, word))
      cubes.push(during(machine, () => pressBriskly(machine, cell)));
    enters.push(during(machine, () => pressBriskly(machine, "enter")));
  }
  machine.advance(fromMs + 70_000 - machine.nowMs);
  const ticking = during(machine, () => machine.advance(10_000));
  machine.advance(9000);
  const round = { fromMs, toMs: machine.nowMs };
  machine.advance(3000);
  for (const key of ["enter", "enter", 5, "back"] as const) press(machine, key, 1000);
  return { cubes, enters, ticking, round };
}

/**
 * Eight players trace sixty words each, half of them shared, and review the round. A pulled battery
 * at each stage makes the device solve the grid again, with every list in memory.
 */
export function playFullTable(
  machine: Machine,
  grid: Grid,
  words: string[],
  beforeRestart?: () => void,
): void {
  set(machine, "players", 8);
  set(machine, "counting", "lists");
  deal(machine, grid);
  press(machine, "start");
  machine.advance(95_000);
  for (let player = 0; player < 8; player++) {
    press(machine, "start");
    for (const word of words.slice(player * 30, player * 30 + 60)) {
      for (const key of [...pathOf(grid, word), "enter"] as const) press(machine, key);
    }
  }
  for (const keys of [
    ["start", "start", "back", "back"],
    ["back", "back", 5, "enter"],
  ] as const) {
    beforeRestart?.();
    machine.powerOff();
    switchOn(machine);
    for (const key of keys) press(machine, key, 500);
    machine.advance(20_000);
  }
}

/** After short rounds, at the scores of one that leaves the journal's page nearly full. */
export function savesWithFullPage(dictionary: Uint8Array): Uint8Array {
  const machine = recordingDevice(dictionary, { record: false });
  const words = wordsOn(dictionary, HIGHEST_SCORING_GRID, 12);
  let usedBytes = 0;
  machine.on("flash", ({ offset, length }) => (usedBytes = (offset + length) % SaveArea.PageBytes));
  while (usedBytes < 0.85 * SaveArea.PageBytes) {
    deal(machine, HIGHEST_SCORING_GRID);
    press(machine, "start");
    for (const word of words) enterWord(machine, word);
    hold(machine, "start");
    press(machine, "enter");
    machine.advance(3000);
  }
  return machine.flash.bytes;
}

/** So many of a grid's words, spread evenly through the alphabet and so of ordinary lengths. */
export function wordsOn(dictionary: Uint8Array, grid: Grid, count: number): string[] {
  const words = [...listWords(openPacked(dictionary, "the dictionary"))].filter((word) =>
    findPath(grid, facesOfWord(word)),
  );
  const length = Math.min(count, words.length);
  return Array.from({ length }, (_, nth) => words[Math.floor((nth * words.length) / length)]);
}
