// Bringing the touch board's parts up, and putting them to sleep.

import { parkAccelerometer, setUpAccelerometer } from "../esp32/accelerometer.js";
import { setUpEntropy } from "../esp32/entropy.js";
import { markCleanExit } from "../esp32/retained.js";
import { setUpSystem } from "../esp32/system.js";
import { setUpTunes } from "../esp32/tunes.js";
import { BootCause } from "../terms.js";
import { switchBacklightOff, switchBacklightOn } from "./backlight.js";
import { Gpio, type SetUp } from "./board.js";
import {
  drawAmongBlanks,
  drawButtons,
  keepTilesThroughSleep,
  recallTiles,
  resetCells,
} from "./cells.js";
import { loadSetUp, savedSetUp } from "./set-up.js";
import { soundSpeaker } from "./speaker.js";
import { drawStrip, resetStrip } from "./strip.js";
import {
  attendWhilePainting,
  clearScreen,
  orientTft,
  startTft,
  stopTft,
  tftAccess,
} from "./tft.js";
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

function useSetUp(setUp: SetUp): void {
  fitTouch(setUp);
  orientTft(setUp);
  resetStrip();
  resetCells();
}

/** Leaves only the buttons on the screen. */
export function applySetUp(setUp: SetUp): void {
  useSetUp(setUp);
  clearScreen();
  drawButtons();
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
  const resetCause = setUpSystem();
  const isWake = ESP32.getWakeupCause() === Ext0.WakeCause;
  // After a wake the pad stays with the RTC, where digitalRead cannot see it.
  if (isWake) poke32(Ext0.PadRegister, peek32(Ext0.PadRegister) & ~Ext0.PadMuxMask);
  const paint = (): void => {
    useSetUp(loadSetUp());
    if (isWake) return recallTiles();
    clearScreen();
    drawAmongBlanks(drawFirstPicture);
  };
  startTft(isWake, paint, () => {
    switchBacklightOn();
    drawButtons();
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
  // The self-test may have left the picture another way round than a wake will take it to be.
  const setUp = loadSetUp();
  if (setUp[0] !== tftAccess) applySetUp(setUp);
  drawStrip("");
  keepTilesThroughSleep();
  stopTft();
  parkAccelerometer(false, () => {
    markCleanExit();
    ESP32.deepSleepExt0(Pin(Gpio.Touched), 0);
  });
}
