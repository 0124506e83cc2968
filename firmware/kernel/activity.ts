// When the device was last in use, which decides when it dims and sleeps.

import { setIntensity } from "../../hal/device/display.js";
import { addEntropy } from "../../hal/device/entropy.js";
import { nowSeconds } from "../../hal/device/system.js";

/** Shakes alone keep the device awake only so many times: a bag can shake for hours. */
const MAX_SHAKES_WITHOUT_A_KEY = 5;

/** Saved at sleep as its values, in this order. */
export const sleepNote = {
  /** The screen that was on show. */
  screen: "",
  /** 1 if the files in use have been checked since power-on. */
  filesKnownWhole: 0,
  /** Wakes by motion in a row that no key press followed, and the clock at the last. */
  idleWakes: 0,
  lastIdleWakeAt: 0,
};

export let lastActivityAt = 0;
let shakesSinceKey = 0;
let brightness = 0;

/** It shows from the next activity on. */
export function setBrightness(intensity: number): void {
  brightness = intensity;
}

export function noteActivity(byKey: boolean): void {
  if (byKey) shakesSinceKey = sleepNote.idleWakes = 0;
  else if (++shakesSinceKey > MAX_SHAKES_WITHOUT_A_KEY) return;
  lastActivityAt = nowSeconds();
  addEntropy((lastActivityAt * 1e6) | 0);
  setIntensity(brightness);
}
