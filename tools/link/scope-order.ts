// Orders the kernel's scope. Espruino finds a name by searching each scope from its start, and a
// built-in only after all of them: the last of 200 names costs more than a whole empty loop.

import type { Declaration } from "./declarations.js";

/** Copied into the head of the scope. */
export const HOT_BUILT_INS = [
  "digitalRead",
  "digitalWrite",
  "getTime",
  "Math",
  "setTimeout",
  "clearTimeout",
  "SPI1",
  "SPI2",
  "E",
];

/** The modules between a key and its light, and those that run in every slice, hottest first. */
const HOT_MODULES = [
  "hal/led/keys.js",
  "hal/debounce.js",
  "hal/led/display.js",
  "hal/cyd/touch.js",
  "hal/cyd/tft.js",
  "hal/cyd/xpt2046.js",
  "hal/cyd/paint.js",
  "hal/cyd/cubes.js",
  "firmware/kernel/events.js",
  "firmware/game/trace.js",
  "firmware/game/round.js",
  "firmware/game/hourglass.js",
  "firmware/kernel/activity.js",
  "hal/esp32/entropy.js",
  "hal/cyd/backlight.js",
  "firmware/core/grid.js",
  "firmware/kernel/jobs.js",
  "firmware/kernel/sound.js",
  "hal/esp32/tunes.js",
  "hal/led/piezo.js",
  "hal/cyd/speaker.js",
  "firmware/game/settings.js",
  "firmware/kernel/slots.js",
];

/** The resident names that should come first, in order. */
export function hotNames(resident: Declaration[]): string[] {
  return HOT_MODULES.flatMap((hot) =>
    resident.filter(({ module }) => module === hot).map(({ name }) => name),
  );
}
