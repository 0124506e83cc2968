// Taking up another wiring while the firmware runs, for the self-test.

import { Glyph } from "../../firmware/art/formats.js";
import { setUpBattery } from "./battery.js";
import type { WiringConfig } from "./wiring-config.js";
import { Display, drawCell, drawStrip, setUpDisplay } from "./display.js";
import { saveBoardConfig } from "./kept-config.js";
import { rewireKeys } from "./keys.js";

/** What the installer works out by geometry, as tables. A test holds the two together. */
const enum Orientations {
  /** By quarter turns, plain and then mirrored. */
  OfModule = "76541230",
  /** A bit for each that counts the frame's x from the right. */
  Flipping = 0b00110110,
}

/** Rewrites the block tables. `chainIndices` has the module for each row, and then the strip's. */
export function placeModules(config: WiringConfig, chainIndices: number[]): void {
  chainIndices.forEach((chainIndex, place) => {
    const module = config.modules[chainIndex];
    const orientation = +Orientations.OfModule[module.rotation / 90 + 4 * +module.mirrored];
    const isFlipped = (Orientations.Flipping >> orientation) & 1;
    for (let nth = 0, block = 4 * place; nth < 4; nth++, block++) {
      const frameX = ((4 - chainIndex) * 4 + (module.reversed ? 3 - nth : nth)) * 16 + 8;
      const offset = isFlipped ? Display.TransferBytes * 8 - 8 - frameX : frameX;
      config.blockX[block] = orientation & 1 ? 0 : offset;
      config.blockY[block] = orientation & 1 ? offset : 0;
      config.blockOrientation[block] = orientation;
    }
  });
}

/** Blanks the display, and from now on draws where the block tables say. */
export function rewireDisplay(config: WiringConfig): void {
  // The driver remembers what it has drawn and how its frame is turned, and a new frame is blank
  // and unturned. Drawing blanks on a scrap frame brings its memory to that state.
  const orientations = config.blockOrientation;
  config.blockOrientation = orientations.map(() => 0);
  setUpDisplay(config);
  for (let cell = 0; cell < Display.Cells; cell++) drawCell(cell, Glyph.Blank);
  drawStrip("");
  config.blockOrientation = orientations;
  setUpDisplay(config);
}

/** For good. The display has it already, from `rewireDisplay`. */
export function adoptWiring(config: WiringConfig): void {
  saveBoardConfig(config);
  setUpBattery(config);
  rewireKeys(config);
}
