// Current and battery life, estimated by playing on the simulator. docs/hardware.md explains the
// assumptions.

import { shippedDictionaryQuietly } from "../../dict-build/shipped.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { storageFiles } from "../../install/storage.js";
import type { Machine } from "../../sim/machine.js";
import { createMachine } from "../../sim/node/create-machine.js";
import { hold, press, shake, switchOn } from "../../sim/player.js";
import { readPanel } from "../../sim/read-panel.js";

const USABLE_MAH = 2500 * 0.8;
/** Cell milliamps for each milliamp at 5.2 V, through a boost that is 85% efficient. */
const BOOST_RATIO = 5.2 / 3.7 / 0.85;
/** A DevKit's regulator, USB bridge and power LED. */
const DEVKIT_MA = 11;
/** The divider, the display boost's pull-up and the processor boost's idling. */
const STANDING_CELL_MA = 0.1;

const ROUNDS = 5;
const WORD_PATHS = [
  [0, 1, 5, 6],
  [9, 10, 6, 7, 3],
  [12, 13, 14],
];

export interface Draw {
  /** At 5 V. */
  meanDisplayMa: number;
  peakDisplayMa: number;
  meanCellMa: number;
  hours: number;
}

function cellMa(machine: Machine): number {
  return (machine.currentMa.total + DEVKIT_MA) * BOOST_RATIO + STANDING_CELL_MA;
}

/** The current changes only with the picture, so summing from frame to frame is exact. */
function measure(machine: Machine, activity: () => void): Draw {
  const startMs = machine.nowMs;
  let last = { atMs: startMs, displayMa: 0, cellMa: 0 };
  let [displayCharge, cellCharge, peakDisplayMa] = [0, 0, 0];
  const sample = (): void => {
    displayCharge += last.displayMa * (machine.nowMs - last.atMs);
    cellCharge += last.cellMa * (machine.nowMs - last.atMs);
    last = { atMs: machine.nowMs, displayMa: machine.currentMa.display, cellMa: cellMa(machine) };
    peakDisplayMa = Math.max(peakDisplayMa, last.displayMa);
  };
  sample();
  const stop = machine.on("frame", sample);
  activity();
  stop();
  sample();
  const durationMs = machine.nowMs - startMs;
  const meanCellMa = cellCharge / durationMs;
  const meanDisplayMa = displayCharge / durationMs;
  return { meanDisplayMa, peakDisplayMa, meanCellMa, hours: USABLE_MAH / meanCellMa };
}

function expectScreen(machine: Machine, wanted: string): void {
  const { screen } = machine.status();
  if (screen !== wanted) throw new Error(`The simulated player expected ${wanted}, not ${screen}.`);
}

function playRound(machine: Machine): void {
  shake(machine);
  machine.advance(3000);
  press(machine, "start");
  expectScreen(machine, "playing");
  for (let word = 0; word < 15; word++) {
    const nextWordMs = machine.nowMs + 6000;
    for (const cell of WORD_PATHS[word % WORD_PATHS.length]) press(machine, cell, 400);
    press(machine, "enter");
    machine.advance(nextWordMs - machine.nowMs);
  }
  for (let missedWord = 0; missedWord < 10; missedWord++) {
    machine.advance(3000);
    press(machine, "enter");
  }
  expectScreen(machine, "results");
}

/** `level` is the menu's, from 1. */
function setBrightness(machine: Machine, level: number): void {
  hold(machine, "enter");
  const key = readPanel(machine.panel()).cells.findIndex(({ label }) => label === "light");
  const duty = (2 * level - 1) / 32;
  for (let presses = 0; presses < 5 && machine.panel().brightness[0] !== duty; presses++) {
    press(machine, key);
  }
  press(machine, "back");
  if (machine.panel().brightness[0] !== duty) throw new Error(`There is no brightness ${level}.`);
}

function newHandheld(): Machine {
  const dictionaries = { en: shippedDictionaryQuietly("en") };
  const machine = createMachine({ files: storageFiles({ dictionaries, wiring: DEFAULT_WIRING }) });
  switchOn(machine);
  return machine;
}

export function drawInPlay(brightness: number): Draw {
  const machine = newHandheld();
  setBrightness(machine, brightness);
  return measure(machine, () => {
    for (let round = 0; round < ROUNDS; round++) playRound(machine);
  });
}

export function drawAsleep(): Draw {
  const machine = newHandheld();
  machine.advance(600_000);
  expectScreen(machine, "asleep");
  return measure(machine, () => machine.advance(60_000));
}
