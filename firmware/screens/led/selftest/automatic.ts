// Checks that need nobody: the tone, the memory, the solver, the accelerometer and the dictionaries.

import { startChecksum } from "../../../../hal/device/files.js";
import { readAcceleration, sensorName } from "../../../../hal/device/motion.js";
import { playNotes } from "../../../../hal/device/sound.js";
import { countJsVars } from "../../../../hal/device/system.js";
import { findAccelerometer, Sensor } from "../../../../hal/esp32/accelerometer.js";
import { Memory } from "../../../../hal/terms.js";
import type { Language } from "../../../core/language.js";
import { installedLanguages } from "../../../game/queries.js";
import { isNative } from "../../../game/upkeep.js";
import { after } from "../../../kernel/events.js";
import { Tune } from "../../../kernel/sound.js";
import { fail, pass, tell, wiring, withDecimals } from "./session.js";

const enum Gravity {
  /** Long enough for a sensor that has just been started. */
  SampleMs = 100,
  Samples = 5,
  /** A cheap sensor's offset, and a hand that is not quite still. */
  ToleranceG = 0.3,
}

const FANFARE_MS = 1000;

/** About 500 loops. */
const BLOCKS_PER_SLICE = 8;

export function checkTone(next: () => void): void {
  playNotes(Tune.Fanfare);
  tell("tone: listen for a fanfare from the piezo on D" + wiring.pins.piezo);
  after(FANFARE_MS, next);
}

export function checkMemory(next: () => void): void {
  const total = countJsVars().total;
  const reading = "memory: " + total + " JsVars";
  if (total >= Memory.LeastJsVars) pass(reading);
  else
    fail(
      "MEMORY",
      reading + ", and the game needs " + Memory.LeastJsVars + ". Install Espruino 2v29",
    );
  after(0, next);
}

export function checkSolver(next: () => void): void {
  if (isNative) pass("solver: native");
  else
    tell('solver: interpreted, which is slower. boggle.solver("native") tries machine code again');
  after(0, next);
}

export function checkAccelerometer(next: () => void): void {
  const bus = "SDA D" + wiring.pins.sensorData + " and SCL D" + wiring.pins.sensorClock;
  const state = findAccelerometer();
  const name = "accelerometer: " + sensorName();
  let samples = 0;
  let meanG = 0;

  function takeSample(): void {
    const axes = readAcceleration();
    if (axes) {
      const squares = axes[0] * axes[0] + axes[2] * axes[2] + axes[4] * axes[4];
      meanG += Math.pow(squares, 0.5) / (Sensor.CountsPerG * Gravity.Samples);
      if (++samples < Gravity.Samples) return after(Gravity.SampleMs, takeSample);
    }
    const reading = name + ", " + withDecimals(meanG, 2) + " g";
    if (!axes) fail("SENSOR", name + " stopped answering on " + bus);
    else if (Math.abs(meanG - 1) < Gravity.ToleranceG) pass(reading);
    else fail("GRAVITY", reading + ". Lying still, it should read 1 g");
    next();
  }

  if (state === "found") return after(Gravity.SampleMs, takeSample);
  if (state === "stuck") fail("I2C BUS", "accelerometer: the I2C bus is stuck. Check " + bus);
  else fail("SENSOR", "accelerometer: none answers on " + bus);
  after(0, next);
}

function checkEach(languages: Language[], next: () => void): void {
  const language = languages.shift();
  if (!language) return next();
  const file = language + ".dict";
  const checkNextBlock = startChecksum(language);

  function runSlice(): void {
    let isWhole: boolean | undefined;
    for (let block = 0; block < BLOCKS_PER_SLICE; block++) isWhole = isWhole ?? checkNextBlock();
    if (isWhole === undefined) return after(0, runSlice);
    if (isWhole) pass(file + ": checksum");
    else fail(file.toUpperCase(), file + ": damaged. Install again");
    checkEach(languages, next);
  }
  after(0, runSlice);
}

export function checkDictionaries(next: () => void): void {
  const installed = installedLanguages();
  if (!installed.length) fail("NO DICT", "no dictionary. Install again");
  checkEach(installed, next);
}
