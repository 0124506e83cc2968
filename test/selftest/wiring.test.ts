import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { shippedDictionary } from "../../dict-build/shipped.js";
import { compileWiring } from "../../hal/led/wiring-config.js";
import { DEFAULT_WIRING, MODULE_PLACES } from "../../hal/led/wiring.js";
import { placeModules as placeOnTheBoard } from "../../hal/led/rewiring.js";
import { parseWiring, readWiring } from "../../install/wiring.js";
import { deal, enterWord, hold, press } from "../../sim/player.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { anyEspruino, boardShapedEspruino } from "../support/espruino.js";
import {
  ALL_KEYS,
  cellLabels,
  followSelfTest,
  keyIn,
  litModule,
  placeModule,
  placeModules,
  pressEach,
  printedWiring,
  runAutomaticChecks,
  scrambledWiring,
  stripText,
  switchedOn,
} from "./builder.js";

const GRID = "abcdefghijklmnop";

function readAsFile(text) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-"));
  try {
    writeFileSync(join(folder, "mine.json"), text);
    return readWiring(join(folder, "mine.json"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function atTheBatteryStep(options) {
  const machine = switchedOn(options);
  runAutomaticChecks(machine);
  pressEach(machine, ALL_KEYS);
  placeModules(machine);
  return machine;
}

test.for([1, 2, 3, 4, 5, 6, 7, 8])("the printed wiring mends scrambled board %i", (seed) => {
  const parts = { wiring: scrambledWiring(seed), adcGain: 0.9 + seed / 40, seed };
  // Half start from an earlier guess, as wrong as the default.
  const installed =
    seed % 2 ? DEFAULT_WIRING : { ...scrambledWiring(100 + seed), batteryCalibration: 1.05 };
  const wiring = readAsFile(followSelfTest(switchedOn({ ...parts, installed })));
  expect({ ...wiring, batteryCalibration: null }).toEqual(parts.wiring);

  const mended = switchedOn({ ...parts, installed: wiring });
  expect(Math.abs(mended.status().batteryVolts - mended.battery)).toBeLessThan(0.02);
  deal(mended, GRID);
  press(mended, "start");
  expect(cellLabels(mended).join("")).toBe(GRID.toUpperCase());
  pressEach(mended, [10, 13, 8, 5]);
  expect(stripText(mended)).toBe("KNIF");
  hold(mended, "back");
  enterWord(mended, "knife");
  expect(mended.status().words).toEqual(["knife"]);
});

test("the printed wiring mends a keypad whose rows and columns changed places", () => {
  const { pins } = DEFAULT_WIRING;
  const wiring = {
    ...DEFAULT_WIRING,
    pins: { ...pins, keyRows: pins.keyColumns, keyColumns: pins.keyRows },
  };
  const installed = readAsFile(followSelfTest(switchedOn({ wiring })));
  const mended = switchedOn({ wiring, installed });
  deal(mended, GRID);
  press(mended, "start");
  pressEach(mended, [10, 13, 8, 5]);
  expect(stripText(mended)).toBe("KNIF");
});

test("a board that is wired as installed is told so", () => {
  const machine = atTheBatteryStep();
  press(machine, "enter");
  expect(machine.output.slice(-3)).toEqual([
    "     This wiring is installed:",
    JSON.stringify(DEFAULT_WIRING),
    "Self-test: passed.",
  ]);
  expect(stripText(machine)).toBe("✓ ALL OK");
});

test("the printed wiring keeps the pins and the threshold that were installed", () => {
  const wiring = parseWiring('{"pins": {"piezo": 12}, "shakeThresholdG": 1.5}', "a test");
  const printed = followSelfTest(switchedOn({ wiring, installed: wiring }));
  expect(JSON.parse(printed)).toMatchObject({ pins: wiring.pins, shakeThresholdG: 1.5 });
});

test("two modules cannot be given one place", () => {
  const machine = switchedOn();
  runAutomaticChecks(machine);
  pressEach(machine, ALL_KEYS);
  placeModule(machine);
  press(machine, 2);
  expect(litModule(machine)).toEqual({ row: 1, labels: ["up", "2", "3", "4"] });
});

test("volts that no calibration could explain are refused, and BACK starts again", () => {
  const machine = atTheBatteryStep({ adcGain: 1.04 });
  keyIn(machine, "39");
  expect(stripText(machine)).toBe("3.9_ V");
  press(machine, "enter");
  expect([stripText(machine), printedWiring(machine)]).toEqual(["✗_.__ V", undefined]);
  keyIn(machine, "5");
  press(machine, "back");
  keyIn(machine, "3901");
  expect(stripText(machine)).toBe("3.90 V");
  press(machine, "enter");
  const rawVolts = (3.9 - 2 * 0.142) * 1.04;
  expect(JSON.parse(printedWiring(machine)).batteryCalibration).toBeCloseTo(3.9 / rawVolts, 2);
});

test("with no cell, no volts are asked for", () => {
  const machine = switchedOn();
  machine.battery = null;
  runAutomaticChecks(machine);
  pressEach(machine, ALL_KEYS);
  placeModules(machine);
  expect(JSON.parse(printedWiring(machine)).batteryCalibration).toBeNull();
});

test("the board places every kind of module as the installer does", () => {
  for (let kind = 0; kind < 16; kind++) {
    const modules = scrambledWiring(kind).modules.map(({ place }) => ({
      place,
      reversed: kind >= 8,
      mirrored: kind % 8 >= 4,
      rotation: 90 * (kind % 4),
    }));
    const config = { ...compileWiring(DEFAULT_WIRING), modules };
    const chainIndices = MODULE_PLACES.map((at) => modules.findIndex(({ place }) => place === at));
    placeOnTheBoard(config, chainIndices);
    expect(config).toEqual(compileWiring({ ...DEFAULT_WIRING, modules }));
  }
});

test("the real interpreter follows a self-test with faults, through to the wiring", (context) => {
  const espruino = anyEspruino(context);
  const machine = switchedOn({ wiring: scrambledWiring(2), record: true });
  machine.setI2cStuck(true);
  runAutomaticChecks(machine);
  machine.setDeadKeyRow(2);
  pressEach(machine, ALL_KEYS);
  machine.advance(11_000);
  machine.setDeadKeyRow(null);
  machine.setI2cStuck(false);
  expect(followSelfTest(machine)).toContain("keyOrder");
  hold(machine, "back");
  expect(replayOnEspruino(machine.recording, { espruino }).difference).toBeNull();
});

test("a self-test begun while the richest grid is solved fits the board's memory", async (context) => {
  const espruino = boardShapedEspruino(context);
  const dictionaries = { en: await shippedDictionary("en") };
  const machine = switchedOn({ dictionaries, wiring: scrambledWiring(2), record: true });
  machine.evaluate('boggle.solver("interpreted")');
  deal(machine, "perslatgsineters");
  machine.advance(8000);
  expect(machine.status().possibleWords).toBeNull();
  expect(followSelfTest(machine)).toContain("keyOrder");
  hold(machine, "back");
  machine.advance(60_000);
  machine.evaluate('boggle.solver("native")');
  machine.advance(1000);
  expect(machine.status().possibleWords).toBeGreaterThan(1000);
  expect(replayOnEspruino(machine.recording, { espruino }).difference).toBeNull();
});
