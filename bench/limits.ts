// The figures that do not depend on timing. The benchmark prints them, and the tests hold them.

import type { BoardName } from "../hal/board-names.js";
import { DEFAULT_WIRING } from "../hal/led/wiring.js";
import { systemFiles } from "../install/storage.js";
import type { Machine } from "../sim/machine.js";
import { press, shake } from "../sim/player.js";
import { DEEPEST, withNestingCounters } from "./nesting.js";
import {
  playFullTable,
  playSoloRound,
  recordingDevice,
  RICHEST_GRID,
  wordsOn,
} from "./scenarios.js";
import { Timeline } from "./timeline.js";

function playSolo(machine: Machine, dictionary: Uint8Array): void {
  shake(machine);
  playSoloRound(machine, RICHEST_GRID, wordsOn(dictionary, RICHEST_GRID, 35));
}

function playTable(machine: Machine, dictionary: Uint8Array, beforeRestart?: () => void): void {
  playFullTable(machine, RICHEST_GRID, wordsOn(dictionary, RICHEST_GRID, 270), beforeRestart);
}

/** At rest on the idle screen, which counts too. After a wake, since a power-on reserves the solver's workspace. */
export function residentJsVars(dictionary: Uint8Array, boardName?: BoardName): number {
  const machine = recordingDevice(dictionary, { boardName });
  while (machine.power === "on") machine.advance(10_000);
  press(machine, "start", 0);
  machine.advance(2000);
  if (machine.status().screen !== "idle") throw new Error("It did not wake to the idle screen.");
  return new Timeline(machine, { countJsVars: true }).callbacks.at(-1)?.jsVars ?? NaN;
}

export function soloPeakJsVars(dictionary: Uint8Array, boardName?: BoardName): number {
  const machine = recordingDevice(dictionary, { boardName });
  playSolo(machine, dictionary);
  return new Timeline(machine, { countJsVars: true }).peakJsVars;
}

export function tablePeakJsVars(dictionary: Uint8Array, boardName?: BoardName): number {
  const machine = recordingDevice(dictionary, { boardName });
  playTable(machine, dictionary);
  return new Timeline(machine, { countJsVars: true }).peakJsVars;
}

export function deepestNesting(dictionary: Uint8Array, boardName?: BoardName): number {
  const files = [
    { name: "en.dict", data: dictionary },
    ...withNestingCounters(systemFiles(DEFAULT_WIRING, boardName)),
  ];
  const machine = recordingDevice(dictionary, { files, boardName, record: false });
  // A restart clears the counter, so each boot is read before it ends.
  const depths: number[] = [];
  const readDepth = (): void => void depths.push(machine.evaluate(DEEPEST) as number);
  playSolo(machine, dictionary);
  playTable(machine, dictionary, readDepth);
  readDepth();
  return Math.max(...depths);
}
