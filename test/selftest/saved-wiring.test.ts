import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { PACKAGE_ROOT } from "../../host/paths.js";
import { wiringToInstall } from "../../install/wiring.js";
import { deal, hold, press, switchOn } from "../../sim/player.js";
import {
  ALL_KEYS,
  build,
  CELLS,
  cellLabels,
  followSelfTest,
  invertedCells,
  NUMBERS,
  placeModules,
  pressEach,
  runAutomaticChecks,
  scrambledWiring,
  stripPages,
  stripText,
  switchedOn,
} from "./builder.js";

const GRID = "abcdefghijklmnop";
const wiring = { ...scrambledWiring(3), pins: { ...DEFAULT_WIRING.pins, enter: 35, back: 34 } };

function asInstalled(wiring) {
  const folder = mkdtempSync(join(tmpdir(), "boggle-"));
  try {
    writeFileSync(join(folder, "mine.json"), JSON.stringify(wiring));
    return wiringToInstall(join(folder, "mine.json"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The same parts and raw flash, with Storage written anew. */
function updated(machine, installed = wiringToInstall()) {
  const next = build({
    wiring,
    installed,
    setUp: machine.setUpFlash.bytes,
    saves: machine.flash.bytes,
  });
  switchOn(next);
  return next;
}

function selfTested(installed = wiringToInstall()) {
  const machine = switchedOn({ wiring, installed });
  followSelfTest(machine);
  hold(machine, "back");
  return machine;
}

/** Whether the modules, the keypad and BACK all do what they should. */
function playsRight(machine) {
  deal(machine, GRID);
  press(machine, "start");
  const shown = cellLabels(machine).join("");
  pressEach(machine, [10, 13, 8, 5, 4, "back"]);
  return shown === GRID.toUpperCase() && stripText(machine) === "KNIF";
}

test("the corrections are saved, can be tried out, and hold when the builder leaves", () => {
  const machine = switchedOn({ wiring, adcGain: 0.92 });
  followSelfTest(machine);
  expect(stripPages(machine)).toEqual(["✓ SAVED", "17181920", "↵ ↵ ↵ ↵"]);
  for (const cell of CELLS) {
    press(machine, cell);
    expect([cellLabels(machine), invertedCells(machine)]).toEqual([NUMBERS, [cell]]);
  }
  machine.shake(1);
  machine.advance(1000);
  expect(machine.output).toContain("ok   shake");
  hold(machine, "back");
  expect(machine.status().screen).toBe("idle");
  expect(playsRight(machine)).toBe(true);
  machine.advance(60_000);
  expect(Math.abs(machine.status().batteryVolts - machine.battery)).toBeLessThan(0.02);
});

test("leaving before the end saves nothing", () => {
  const machine = switchedOn({ wiring });
  runAutomaticChecks(machine);
  pressEach(machine, ALL_KEYS);
  placeModules(machine);
  hold(machine, "back");
  expect(machine.setUpFlash.bytes.every((byte) => byte === 0xff)).toBe(true);
  expect(playsRight(machine)).toBe(false);
});

test("a second self-test, begun without leaving the first, finds the same wiring", () => {
  const machine = switchedOn({ wiring });
  machine.battery = null;
  for (const verdict of ["✓ SAVED", "✓ ALL OK"]) {
    runAutomaticChecks(machine);
    pressEach(machine, ALL_KEYS);
    placeModules(machine);
    expect(stripText(machine)).toBe(verdict);
  }
});

test("the saved wiring outlasts an update", () => {
  expect(playsRight(updated(selfTested()))).toBe(true);
});

test.for([
  ["a wiring file", () => asInstalled(wiring)],
  ["one kept from the first release", () => ({ ...wiring, wiringId: "" })],
])("%s outlasts an image that was made without it", ([, installed]) => {
  expect(playsRight(updated(switchedOn({ wiring, installed: installed() })))).toBe(true);
});

test("a wiring kept from the first release does not override it", () => {
  expect(playsRight(updated(selfTested(), { ...DEFAULT_WIRING, wiringId: "" }))).toBe(true);
});

test("a new wiring file overrides it, even an empty one, until the next self-test", () => {
  const file = asInstalled({});
  expect(playsRight(updated(selfTested(), file))).toBe(false);
  const again = updated(selfTested(), file);
  followSelfTest(again);
  expect(playsRight(updated(again, file))).toBe(true);
  expect(playsRight(updated(again, asInstalled({ shakeThresholdG: 2 })))).toBe(false);
});

test("what a wiring file gave is kept with it, for an update without the file", () => {
  const machine = updated(selfTested(asInstalled({ shakeThresholdG: 1.5 })));
  expect(JSON.parse(followSelfTest(machine)).shakeThresholdG).toBe(1.5);
});

test.for([0, 1, 300, 600, "header", "erase"])(
  "a power cut at %s of a save loses no wiring",
  (at) => {
    const machine = selfTested();
    const textBytes = new DataView(machine.setUpFlash.bytes.buffer).getUint32(0, true);
    // Another calibration, so that there is something to save.
    machine.battery = 3.5;
    if (at === "erase") machine.setUpFlash.cutPowerInErase();
    else machine.setUpFlash.cutPowerAfter(at === "header" ? textBytes + 5 : at);
    followSelfTest(machine);
    expect(machine.power).toBe("off");
    switchOn(machine);
    expect(playsRight(machine)).toBe(true);
  },
);

test("pages of format 1 still open", () => {
  const setUp = readFileSync(join(PACKAGE_ROOT, "test", "fixtures", "set-up-led1.bin"));
  expect(playsRight(switchedOn({ wiring, setUp }))).toBe(true);
});
