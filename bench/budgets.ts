import { Memory } from "../hal/terms.js";

/** A model, not a measurement: see docs/contributing/performance.md. */
export const ESP32_LOOPS_PER_SECOND = 4000;
export const LOOPS_PER_MS = ESP32_LOOPS_PER_SECOND / 1000;

/** What a loop is worth in machine code. */
export const INSTRUCTIONS_PER_LOOP = 10_000;

export const BUDGET = {
  residentJsVars: 2000,
  peakJsVars: Memory.PeakJsVars,
  crowdPeakJsVars: Memory.CrowdPeakJsVars,
  /** The board's stack holds 46 trivial calls, and 12 that each go through a callback and a block. */
  nestedCalls: 16,
  keyToLightLoops: { led: 160, cyd: 200 },
  enterToVerdictLoops: { led: 350, cyd: 400 },
  /** On the touch board. */
  cubeLoops: 300,
  newScreenLoops: 2400,
  buzzerLateLoops: 200,
  /** A press of 40 ms, less 5 ms of bounce. */
  betweenScansLoops: 140,
  firstPictureLoops: 3000,
  wakeToKeyLoops: 5000,
  shakeToReadyLoops: 6500,
  /** From the buzzer, with four phones' lists of 40 words. */
  phonesScoresLoops: 4000,
  phonesVerdictsLoops: 12_000,
  keyBehindRequestLoops: 300,
  meanSolveLoops: 160,
  hardestSolveLoops: 400,
  packingMs: 10_000,
  packingMegabytes: 1000,
};
