import { describe, expect, test } from "vitest";
import { shippedDictionary } from "../../dict-build/shipped.js";
import { Setting } from "../../firmware/game/terms.js";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { BOOT_DELAY_MS } from "../../sim/machine.js";
import { deal, enterWord, hold, press, switchOn } from "../../sim/player.js";
import {
  ALL_KEYS,
  awaitLine,
  build,
  CELLS,
  cellLabels,
  failuresPrinted,
  invertedCells,
  NUMBERS,
  placeModule,
  placeModules,
  pressEach,
  printedWiring,
  runAutomaticChecks,
  stripPages,
  stripText,
  switchedOn,
} from "./builder.js";

const without = (...dead) => ALL_KEYS.filter((key) => !dead.includes(key));
const failuresShown = (machine) => stripPages(machine).filter((page) => page.startsWith("✗"));

describe("the automatic checks", () => {
  test.for(["LIS3DH", "MPU-6050"])("pass unattended with an %s", (accelerometer) => {
    const machine = switchedOn({ accelerometer, adcGain: 1 });
    expect(runAutomaticChecks(machine)).toBe("Automatic checks: passed.");
    expect(machine.output.filter((line) => line.startsWith("ok"))).toEqual([
      "ok   memory: 5872 JsVars",
      "ok   solver: native",
      expect.stringMatching(`accelerometer: ${accelerometer}, (0\\.9|1\\.0)\\d g`),
      expect.stringMatching(/battery: 3\.(89|90|91) V/),
      "ok   en.dict: checksum",
      "ok   fr.dict: checksum",
      "ok   keys: none stuck",
    ]);
    expect(machine.errors).toEqual([]);
  });

  test("end on numbers and arrows, on every cell and on the strip's four blocks", () => {
    const machine = switchedOn();
    runAutomaticChecks(machine);
    expect(stripText(machine)).toBe("✓ KEY 1?");
    machine.advance(2000);
    expect([cellLabels(machine), stripText(machine)]).toEqual([NUMBERS, "17181920"]);
    machine.advance(2000);
    expect(cellLabels(machine)).toEqual(CELLS.map(() => "up"));
    const [first, ...others] = machine.panel().strip;
    expect([stripText(machine), ...others]).toEqual(["↵ ↵ ↵ ↵", first, first, first]);
  });

  test.for([
    ["an absent sensor", (it) => it.setAccelerometer(null), "✗SENSOR", "none answers on SDA D21"],
    ["a stuck bus", (it) => it.setI2cStuck(true), "✗I2C BUS", "stuck. Check SDA D21 and SCL D22"],
    ["a sensor that reads nothing", (it) => it.setMotion(() => [0, 0, 0]), "✗GRAVITY", "read 1 g"],
    ["a flat cell", (it) => (it.battery = 3), "✗BATT", "Check the charge"],
    ["a wrong divider", (it) => (it.battery = 5.5), "✗BATT", "divider on D36"],
    ["a damaged header", (it) => it.flipStorageByte("en.dict", 0), "✗EN.DICT", "en.dict: damaged"],
    ["a stuck key", (it) => it.setKey(6, true), "✗KEY 7", "(D15 to D32): stuck down"],
    ["a stuck button", (it) => it.setKey("start", true), "✗START", "START (D4): stuck down"],
  ])("name %s", ([, inflict, onStrip, onConsole]) => {
    const machine = switchedOn();
    machine.evaluate("boggle.selfTest()");
    inflict(machine);
    expect(awaitLine(machine, "Automatic checks")).toBe("Automatic checks: 1 FAILED.");
    expect(failuresPrinted(machine)).toEqual([expect.stringContaining(onConsole)]);
    expect(failuresShown(machine)).toEqual([onStrip]);
  });

  test("name a sensor that comes loose while it is read", () => {
    const machine = switchedOn();
    machine.evaluate("boggle.selfTest()");
    machine.advance(1250);
    machine.setAccelerometer(null);
    awaitLine(machine, "Automatic checks");
    expect(failuresPrinted(machine)).toEqual([expect.stringContaining("LIS3DH stopped answering")]);
  });

  test("find one flipped bit at the end of the dictionary that is not in use", async () => {
    const dictionaries = { en: await shippedDictionary("en"), fr: await shippedDictionary("fr") };
    const machine = switchedOn({ dictionaries });
    machine.flipStorageByte("fr.dict", dictionaries.fr.length - 1, 1);
    runAutomaticChecks(machine);
    expect(machine.output).toContain("ok   en.dict: checksum");
    expect(failuresPrinted(machine)).toEqual(["FAIL fr.dict: damaged. Install again"]);
    expect(failuresShown(machine)).toEqual(["✗FR.DICT"]);
  });

  test("give a verdict on a bare board: no sensor, no cell, no dictionary", () => {
    const machine = switchedOn({ accelerometer: null, dictionaries: {} });
    machine.battery = null;
    expect(runAutomaticChecks(machine)).toBe("Automatic checks: 2 FAILED.");
    expect(machine.output).toContain("     battery: no cell on D36");
    expect(failuresShown(machine)).toEqual(["✗SENSOR", "✗NO DICT"]);
  });

  test("name ENTER and BACK when their pins lie low for want of pull-ups", () => {
    const machine = build({});
    machine.setKey("enter", true);
    machine.setKey("back", true);
    switchOn(machine);
    awaitLine(machine, "Automatic checks");
    expect(failuresShown(machine)).toEqual(["✗ENTER", "✗BACK"]);
  });

  test("print what calibrates the battery without a keypad", () => {
    const machine = switchedOn({ adcGain: 0.93 });
    runAutomaticChecks(machine);
    const [, rawVolts] = /multimeter's volts \/ (\S+)/.exec(machine.output.join("\n"));
    const installed = { ...DEFAULT_WIRING, batteryCalibration: machine.battery / rawVolts };
    expect(switchedOn({ adcGain: 0.93, installed }).status().batteryVolts).toBeCloseTo(3.9, 1);
  });

  test("sound their tone with the sound off", () => {
    const machine = switchedOn();
    hold(machine, "enter");
    pressEach(machine, [Setting.Sound, Setting.Sound, "back"]);
    machine.advance(1000);
    const tones = [];
    machine.on("tone", (toneHz) => toneHz && tones.push(toneHz));
    deal(machine, "abcdefghijklmnop");
    press(machine, "start");
    expect(tones).toEqual([]);
    runAutomaticChecks(machine);
    expect(tones.length).toBeGreaterThan(3);
  });
});

describe("the keys", () => {
  test("show as they are pressed, with the next one asked for", () => {
    const machine = switchedOn();
    runAutomaticChecks(machine);
    pressEach(machine, [0, 1, 1, 2]);
    expect([invertedCells(machine), stripText(machine)]).toEqual([[0, 1, 2], "KEY 4"]);
    pressEach(machine, CELLS.slice(3));
    expect(stripText(machine)).toBe("START");
  });

  test("name a dead row by its pin, and pass once it is mended", () => {
    const machine = switchedOn();
    machine.setDeadKeyRow(1);
    runAutomaticChecks(machine);
    pressEach(machine, ALL_KEYS);
    expect(awaitLine(machine, "Self-test")).toBe("Self-test: 1 FAILED.");
    expect(failuresPrinted(machine)).toEqual(["FAIL key row D15: no press seen"]);
    expect([failuresShown(machine), printedWiring(machine)]).toEqual([["✗ROW 15"], undefined]);

    machine.setDeadKeyRow(null);
    pressEach(machine, ALL_KEYS);
    placeModules(machine);
    press(machine, "enter");
    expect(machine.output.at(-1)).toBe("Self-test: passed.");
  });

  test.for([
    ["a column", without(2, 6, 10, 14), ["✗COL 32"], ["key column D32"]],
    ["a key", without(15), ["✗KEY 16"], ["KEY 16 (D17 to D33)"]],
    ["two buttons", without("start", "back"), ["✗START", "✗BACK"], ["START (D4)", "BACK (D35)"]],
    ["the keypad", without(...CELLS), ["✗KEYPAD"], ["the whole keypad"]],
  ])("name %s that never came", ([, working, onStrip, onConsole]) => {
    const machine = switchedOn();
    runAutomaticChecks(machine);
    pressEach(machine, working);
    awaitLine(machine, "Self-test");
    expect(failuresPrinted(machine)).toEqual(onConsole.map((key) => `FAIL ${key}: no press seen`));
    expect(failuresShown(machine)).toEqual(onStrip);
  });

  test("do not hide an earlier failure by working", () => {
    const machine = switchedOn({ accelerometer: null });
    runAutomaticChecks(machine);
    pressEach(machine, ALL_KEYS);
    placeModules(machine);
    press(machine, "enter");
    expect([machine.output.at(-1), stripText(machine)]).toEqual([
      "Self-test: 1 FAILED.",
      "✗SENSOR",
    ]);
  });
});

describe("coming and going", () => {
  test("BACK held at power-on starts it, and is not taken for a stuck key", () => {
    const machine = switchedOn();
    machine.powerOff();
    machine.setKey("back", true);
    machine.advance(100);
    switchOn(machine);
    machine.advance(3000);
    machine.setKey("back", false);
    expect(awaitLine(machine, "Automatic checks")).toBe("Automatic checks: passed.");
  });

  test("a new board passes before it has a language, and asks for one afterwards", () => {
    const machine = build({});
    machine.setKey("back", true);
    switchOn(machine);
    machine.advance(1000);
    machine.setKey("back", false);
    expect(awaitLine(machine, "Automatic checks")).toBe("Automatic checks: passed.");
    hold(machine, "back");
    expect([machine.status().screen, stripText(machine)]).toEqual(["language", "EN / FR ?"]);
  });

  test("holding BACK leaves from every step", () => {
    const steps = [
      (machine) => machine.evaluate("boggle.selfTest()"),
      (machine) => awaitLine(machine, "Automatic checks"),
      (machine) => pressEach(machine, ALL_KEYS.slice(0, -1)),
      (machine) => press(machine, "back"),
      ...Array(5).fill(placeModule),
      (machine) => press(machine, "enter"),
    ];
    for (let count = 1; count <= steps.length; count++) {
      const machine = switchedOn();
      const idleCells = cellLabels(machine);
      for (const step of steps.slice(0, count)) step(machine);
      expect(machine.status().screen).toBe("selftest");
      hold(machine, "back");
      expect([machine.status().screen, cellLabels(machine)]).toEqual(["idle", idleCells]);
    }
  });

  test("a running round comes back paused, with its time and its words", () => {
    const machine = switchedOn();
    deal(machine, "abcdefghijklmnop");
    press(machine, "start");
    enterWord(machine, "knife");
    machine.advance(20_000);
    const { secondsLeft } = machine.status();
    runAutomaticChecks(machine);
    machine.advance(100_000);
    hold(machine, "back");
    expect(machine.status()).toMatchObject({ screen: "paused", secondsLeft, words: ["knife"] });
  });

  test("a call before the saves are restored loses nothing", () => {
    const machine = switchedOn();
    deal(machine, "abcdefghijklmnop");
    press(machine, "start");
    enterWord(machine, "knife");
    machine.powerOff();
    machine.powerOn();
    machine.advance(BOOT_DELAY_MS);
    expect(machine.status().screen).toBe("starting");
    machine.evaluate("boggle.selfTest()");
    machine.advance(1000);
    expect(machine.output.at(-1)).toContain("not awake yet");
    expect(machine.status()).toMatchObject({ screen: "paused", words: ["knife"] });
  });
});
