import { describe, expect, test } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { hold, press, shake, switchOn } from "../../sim/player.js";
import { readPanel } from "../../sim/read-panel.js";
import {
  configure,
  endRoundEarly,
  handheld,
  leaveUntilAsleep,
  MINUTE,
  pressAll,
  screen,
  SECOND,
  startRound,
  stripsDuring,
} from "../support/moves.js";

/** Its ADC reads a tenth low, and the firmware has been told so. */
const calibrated = (options = {}) =>
  handheld({ wiring: { ...DEFAULT_WIRING, batteryCalibration: 1.1 }, ...options });

const gauge = (machine) => readPanel(machine.panel()).cells[3].label;

test.for([
  [4.2, "battery 100%", false],
  [3.9, "battery 75%", false],
  [3.75, "battery 50%", false],
  [3.62, "battery 25%", false],
  [3.45, "battery 0%", true],
])("at %f V the gauge shows %s", ([volts, label, warns]) => {
  const machine = calibrated();
  machine.battery = volts;
  const strips = stripsDuring(machine, 15 * SECOND);
  expect([gauge(machine), strips.includes("LOW BAT")]).toEqual([label, warns]);
  expect(machine.status().batteryVolts).toBeCloseTo(volts, 1);
});

describe("a calibrated board", () => {
  test("saves a round and shuts down well before the brown-out, then resumes it", () => {
    const machine = calibrated();
    startRound(machine, ["plate"]);
    const strips = [];
    let secondsLeft;
    for (machine.battery = 3.5; machine.power === "on"; machine.battery -= 0.01) {
      if (!strips.includes("CHARGE")) ({ secondsLeft } = machine.status());
      strips.push(...stripsDuring(machine, SECOND));
    }
    expect([machine.power, strips.includes("CHARGE")]).toEqual(["asleep", true]);
    expect(machine.battery).toBeGreaterThan(3.05);
    expect(machine.battery).toBeLessThan(3.3);
    expect(machine.currentMa.total - machine.currentMa.radio).toBeLessThan(0.05);

    machine.battery = 4.1;
    press(machine, "start");
    expect(machine.status()).toMatchObject({ screen: "paused", words: ["plate"] });
    expect([secondsLeft, secondsLeft - 1]).toContain(machine.status().secondsLeft);
  });

  test("once flat, ignores shakes, and START lights it only briefly", () => {
    const machine = calibrated();
    machine.battery = 3.2;
    leaveUntilAsleep(machine);
    shake(machine);
    expect(machine.power).toBe("asleep");
    press(machine, "start");
    expect(stripsDuring(machine, 13 * SECOND)).toEqual(
      expect.arrayContaining(["LOW BAT", "CHARGE"]),
    );
    expect(machine.power).toBe("asleep");
  });

  test("rides out dips under load", () => {
    const machine = calibrated();
    startRound(machine);
    for (let dip = 0; dip < 4; dip++) {
      machine.battery = 3.1;
      machine.advance(9 * SECOND);
      machine.battery = 3.6;
      machine.advance(6 * SECOND);
    }
    expect(screen(machine)).toBe("playing");
  });
});

test.for([0.9, 1, 1.1])("uncalibrated, with an ADC gain of %f, it only warns", (adcGain) => {
  const machine = handheld({ adcGain });
  machine.battery = 2.9;
  expect(stripsDuring(machine, MINUTE)).toContain("LOW BAT");
  startRound(machine, ["plate"]);
  machine.advance(30 * SECOND);
  expect(screen(machine)).toBe("playing");

  machine.battery = 2.7;
  expect(machine.power).toBe("off");
  machine.battery = 4;
  switchOn(machine);
  expect(machine.status()).toMatchObject({ screen: "paused", words: ["plate"] });
});

test.for([
  ["uncalibrated", handheld],
  ["calibrated", calibrated],
])("on USB with no cell, %s, it has no gauge and no warning, and plays", ([, make]) => {
  const machine = make();
  machine.powerOff();
  machine.battery = null;
  switchOn(machine);
  expect(stripsDuring(machine, MINUTE)).not.toContain("LOW BAT");
  expect(gauge(machine)).toBe("");
  startRound(machine, ["plate"]);
  machine.advance(95 * SECOND);
  expect(machine.status()).toMatchObject({ screen: "results", best: 2, batteryVolts: null });
});

test("the LEDs never draw more than 700 mA: a full picture is dimmed", () => {
  const RUNNING_CHIPS_MA = 20 * 8;
  const SNAKE = [0, 1, 2, 3, 7, 6, 5, 4, 8, 9, 10, 11, 15, 14, 13, 12];
  const machine = handheld();
  let peakMa = 0;
  machine.on("frame", () => (peakMa = Math.max(peakMa, machine.currentMa.display)));
  configure(machine, { brightness: 2 });
  shake(machine);
  startRound(machine, [], "iiiiiiiiiiiiiiii");
  expect(machine.panel().brightness[16]).toBe(7 / 32);
  pressAll(machine, ...SNAKE);
  expect(machine.panel().brightness[16]).toBeLessThan(7 / 32);
  hold(machine, "back");
  expect(machine.panel().brightness[16]).toBe(7 / 32);
  endRoundEarly(machine);
  machine.evaluate("boggle.selfTest()");
  machine.advance(30 * SECOND);
  expect(peakMa - RUNNING_CHIPS_MA).toBeGreaterThan(500);
  expect(peakMa - RUNNING_CHIPS_MA).toBeLessThanOrEqual(700);
});
