// Bringing the touch board's parts up, and putting them to sleep.

import { parkAccelerometer, setUpAccelerometer } from "../esp32/accelerometer.js";
import { setUpEntropy } from "../esp32/entropy.js";
import { markCleanExit } from "../esp32/retained.js";
import { setUpSystem } from "../esp32/system.js";
import { setUpTunes } from "../esp32/tunes.js";
import { BootCause } from "../terms.js";
import { switchBacklightOff, switchBacklightOn } from "./backlight.js";
import { Gpio, type SetUp } from "./board.js";
import { attendWhilePainting, forgetBar, setUpPens } from "./paint.js";
import { loadSetUp, savedSetUp } from "./set-up.js";
import { soundSpeaker } from "./speaker.js";
import { orientTft, startTft, stopTft } from "./tft.js";
import { fitTouch, isScreenTouched, setUpTouch } from "./touch.js";

const enum Shake {
  ThresholdG = 1,
}

const enum Ext0 {
  WakeCause = 2,
  /** RTC_IO_SENSOR_PADS_REG, and its bit that routes D36 to the RTC. */
  PadRegister = 0x3ff4847c,
  PadMuxMask = 1 << 27,
}

export function applySetUp(setUp: SetUp): void {
  fitTouch(setUp);
  orientTft(setUp);
  forgetBar();
}

export function startDevice(
  drawFirstPicture: () => void,
  onKeyActivity: () => void,
  onReady: (cause: BootCause) => void,
  attend?: () => void,
): void {
  // Both pins are pulled up at a boot.
  setUpTunes(soundSpeaker);
  switchBacklightOff();
  // The boot's search for more RAM leaves a clock on the blue one.
  digitalWrite([Pin(Gpio.LampRed), Pin(Gpio.LampGreen), Pin(Gpio.LampBlue)], 0b111);
  const resetCause = setUpSystem();
  const isWake = ESP32.getWakeupCause() === Ext0.WakeCause;
  // After a wake the pad stays with the RTC, where digitalRead cannot see it.
  if (isWake) poke32(Ext0.PadRegister, peek32(Ext0.PadRegister) & ~Ext0.PadMuxMask);
  const paint = (): void => {
    setUpPens();
    applySetUp(loadSetUp());
    // The controller has kept its picture through the sleep.
    if (!isWake) drawFirstPicture();
  };
  startTft(isWake, paint, () => {
    switchBacklightOn();
    setUpEntropy(Gpio.Light);
    setUpAccelerometer(Gpio.SensorData, Gpio.SensorClock, Shake.ThresholdG);
    setUpTouch(onKeyActivity);
    attendWhilePainting(attend);
    onReady(isWake ? BootCause.StartButton : resetCause);
  });
}

export function wantsSelfTest(cause: BootCause): boolean {
  return !savedSetUp() || (cause === BootCause.PowerOn && isScreenTouched());
}

/** CN1 has no pin left for the sensor's interrupt, so only a touch wakes this board. */
export function sleepDevice(): void {
  switchBacklightOff();
  // A look at the touch would bring the game back to life.
  attendWhilePainting();
  stopTft();
  parkAccelerometer(false, () => {
    markCleanExit();
    ESP32.deepSleepExt0(Pin(Gpio.Touched), 0);
  });
}
