// A simulated builder, who knows only what the LEDs show and what the console prints.

import { packDictionary } from "../../dict-build/pack.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { Noise } from "../../sim/noise.js";
import { chooseLanguage, press, switchOn } from "../../sim/player.js";
import { readPanel } from "../../sim/read-panel.js";
import { buildMachine } from "../support/device.js";

export const CELLS = [...Array(16).keys()];
export const ALL_KEYS = [...CELLS, "start", "enter", "back"];
export const NUMBERS = CELLS.map((cell) => String(cell + 1));

const SMALL_DICTIONARIES = {
  en: packDictionary({ language: "en", words: ["fin", "knife"] }),
  fr: packDictionary({ language: "fr", words: ["fin"] }),
};

/** `installed` is what the firmware is told, and `wiring` how the parts are really wired. */
export function build({
  installed = DEFAULT_WIRING,
  dictionaries = SMALL_DICTIONARIES,
  ...options
}) {
  const files = Object.entries(dictionaries).map(([code, data]) => ({
    name: `${code}.dict`,
    data,
  }));
  return buildMachine({ dictionaries: files, installed, ...options });
}

export function switchedOn(options = {}) {
  const machine = build(options);
  switchOn(machine);
  chooseLanguage(machine, "en");
  return machine;
}

export function scrambledWiring(seed) {
  const noise = new Noise(seed);
  const shuffled = (items) =>
    items
      .map((item) => [noise.fraction(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  const [enter, back] = shuffled([DEFAULT_WIRING.pins.enter, DEFAULT_WIRING.pins.back]);
  return {
    ...DEFAULT_WIRING,
    pins: { ...DEFAULT_WIRING.pins, enter, back },
    keyOrder: shuffled(CELLS),
    modules: shuffled(DEFAULT_WIRING.modules).map(({ place }) => ({
      place,
      reversed: noise.below(2) > 0,
      mirrored: noise.below(2) > 0,
      rotation: 90 * noise.below(4),
    })),
  };
}

/** Waits for a new console line that starts so, and returns it. */
export function awaitLine(machine, start) {
  const from = machine.output.length;
  for (let waitedMs = 0; waitedMs < 60_000; waitedMs += 100) {
    machine.advance(100);
    const line = machine.output.slice(from).find((each) => each.startsWith(start));
    if (line) return line;
  }
  throw new Error(`No "${start}" in:\n${[...machine.output, ...machine.errors].join("\n")}`);
}

export function runAutomaticChecks(machine) {
  machine.evaluate("boggle.selfTest()");
  return awaitLine(machine, "Automatic checks");
}

export function pressEach(machine, keys) {
  for (const key of keys) press(machine, key);
}

export const stripText = (machine) => readPanel(machine.panel()).strip;
export const cellLabels = (machine) => readPanel(machine.panel()).cells.map(({ label }) => label);
export const invertedCells = (machine) =>
  CELLS.filter((cell) => readPanel(machine.panel()).cells[cell].isLit);
export const failuresPrinted = (machine) => machine.output.filter((line) => /^FAIL/.test(line));
export const printedWiring = (machine) => machine.output.findLast((line) => line.startsWith("{"));

/** Each text that the strip turns through. */
export function stripPages(machine) {
  const pages = new Set();
  for (let second = 0; second < 14; second++) {
    pages.add(stripText(machine));
    machine.advance(1000);
  }
  return [...pages];
}

/** The one lit module: its row (4 for the strip), and what its blocks read as. */
export function litModule(machine) {
  const panel = machine.panel();
  const blocks = [...panel.cells, ...panel.strip];
  const isLit = (row) => blocks.slice(4 * row, 4 * row + 4).some((rows) => rows.some(Boolean));
  const rows = [0, 1, 2, 3, 4].filter(isLit);
  if (rows.length !== 1) throw new Error(`${rows.length} modules are lit.`);
  const { cells } = readPanel({ ...panel, cells: blocks.slice(4 * rows[0], 4 * rows[0] + 4) });
  return { row: rows[0], labels: cells.map(({ label }) => label) };
}

export function placeModule(machine) {
  for (let turns = 0; !litModule(machine).labels.includes("up"); turns++) {
    if (turns === 7) throw new Error("No turn shows the arrow upright.");
    press(machine, "start");
  }
  if (litModule(machine).labels[0] !== "up") press(machine, "back");
  const { row } = litModule(machine);
  press(machine, row < 4 ? 4 * row + row : "enter");
}

export function placeModules(machine) {
  for (let module = 0; module < 5; module++) placeModule(machine);
}

export function keyIn(machine, digits) {
  for (const digit of digits) press(machine, cellLabels(machine).indexOf(digit));
}

/** The whole self-test. The multimeter reads `machine.battery`. */
export function followSelfTest(machine) {
  runAutomaticChecks(machine);
  pressEach(machine, ALL_KEYS);
  placeModules(machine);
  keyIn(machine, String(Math.round(100 * machine.battery)));
  press(machine, "enter");
  return printedWiring(machine);
}
