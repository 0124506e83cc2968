// Bringing the LED handheld's parts up, and putting them to sleep.

import { parkAccelerometer, setUpAccelerometer } from "../esp32/accelerometer.js";
import { setUpEntropy } from "../esp32/entropy.js";
import { setUpPiezo } from "./piezo.js";
import { setUpSystem } from "../esp32/system.js";
import { sleepDeeply, wakeCause } from "../esp32/wake.js";
import { BootCause, Key } from "../terms.js";
import { setUpBattery } from "./battery.js";
import { powerDownDisplay, powerUpDisplay, setUpDisplay } from "./display.js";
import { readWiringConfig } from "./kept-config.js";
import { isKeyDown, setUpKeys } from "./keys.js";

export function startDevice(
  drawFirstPicture: () => void,
  onKeyActivity: () => void,
  onReady: (cause: BootCause) => void,
): void {
  const config = readWiringConfig();
  const pins = config.pins;
  // First, since a crash silences it.
  setUpPiezo(pins.piezo);
  const resetCause = setUpSystem();
  const cause = wakeCause(config.startPad, config.sensorPad) || resetCause;
  const startInputs = (): void => {
    setUpBattery(config);
    setUpEntropy(pins.battery);
    setUpAccelerometer(pins.sensorData, pins.sensorClock, config.shakeThresholdG);
    setUpKeys(config, onKeyActivity);
    onReady(cause);
  };
  setUpDisplay(config);
  if (cause === BootCause.Motion) return startInputs();
  powerUpDisplay(startInputs);
  drawFirstPicture();
}

export function wantsSelfTest(cause: BootCause): boolean {
  return cause === BootCause.PowerOn && isKeyDown(Key.Back);
}

export function sleepDevice(wakesOnMotion: boolean): void {
  const pins = readWiringConfig().pins;
  powerDownDisplay();
  parkAccelerometer(wakesOnMotion, (canWake) =>
    sleepDeeply(pins.start, canWake ? [pins.sensorInterrupt] : []),
  );
}
