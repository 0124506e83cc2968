// Turns a board description into the tables that the drivers use. This runs at install, on the
// desktop, so that the board does no geometry.

import type { WakePad } from "../esp32/wake-pad.js";
import { type Wiring, type DisplayModule, MODULE_PLACES, type Pins } from "./wiring.js";

/** The Storage file `board.json`. The build leaves these names as they are. */
export interface WiringConfig {
  pins: Pins;
  keyOrder: number[];
  /** For each of the 16 cells and then the strip's 4 blocks: its place in the frame, and its turn. */
  blockX: number[];
  blockY: number[];
  blockOrientation: number[];
  startPad: WakePad;
  sensorPad: WakePad;
  batteryCalibration: number | null;
  shakeThresholdG: number;
  /** As the builder described them, for the self-test to correct. */
  modules: DisplayModule[];
  wiringId?: Wiring["wiringId"];
}

type Point = [x: number, y: number];

const FRAME_WIDTH = 320;

/** Where the LED at some bit of some digit register lights up, within its block. */
function onModule([x, y]: Point, module: DisplayModule): Point {
  let point: Point = [module.mirrored ? 7 - x : x, y];
  for (let degrees = 0; degrees < module.rotation; degrees += 90) point = [7 - point[1], point[0]];
  return point;
}

/** What `Graphics.setRotation(orientation & 3, orientation >> 2)` does to coordinates. */
function flagsOf(orientation: number): { swap: boolean; flipX: boolean; flipY: boolean } {
  const turns = orientation & 3;
  const reflect = orientation > 3;
  const swap = turns % 2 === 1;
  return {
    swap,
    flipX: (turns === 1 || turns === 2) !== (reflect && !swap),
    flipY: turns > 1 !== (reflect && swap),
  };
}

/** Images are stored a column to a byte, so an image's x is the picture's row. */
function readsUpright(orientation: number, module: DisplayModule): boolean {
  const { swap, flipX, flipY } = flagsOf(orientation);
  // No symmetry of the square leaves this point in place, so it alone decides.
  const [column, row] = [1, 2];
  const [x, y] = swap ? [column, row] : [row, column];
  const lit = onModule([flipX ? 7 - x : x, flipY ? 7 - y : y], module);
  return lit[0] === column && lit[1] === row;
}

interface Block {
  x: number;
  y: number;
  orientation: number;
}

function blocksOf(module: DisplayModule, chainIndex: number): Block[] {
  const orientation = [0, 1, 2, 3, 4, 5, 6, 7].findIndex((each) => readsUpright(each, module));
  const { swap, flipX } = flagsOf(orientation);
  return [0, 1, 2, 3].map((block) => {
    // The first word sent ends up in the farthest chip; its data byte follows its register byte.
    const word = (4 - chainIndex) * 4 + (module.reversed ? 3 - block : block);
    const frameX = word * 16 + 8;
    const offset = flipX ? FRAME_WIDTH - 8 - frameX : frameX;
    return { x: swap ? 0 : offset, y: swap ? offset : 0, orientation };
  });
}

// From ESP-IDF's rtc_io_reg.h. Touch pad n is RTC GPIO 10 + n; DAC pad n is RTC GPIO 6 + n.
const TOUCH_PAD_GPIOS = [4, 0, 2, 15, 13, 12, 14, 27];
const DAC_PAD_GPIOS = [25, 26];

function wakePad(gpio: number): WakePad {
  const touch = TOUCH_PAD_GPIOS.indexOf(gpio);
  const dac = DAC_PAD_GPIOS.indexOf(gpio);
  if (touch < 0 && dac < 0) throw new Error(`D${gpio} cannot wake the ESP32. Choose another pin.`);
  return touch < 0
    ? { padRegister: 0x3ff48484 + 4 * dac, padMuxMask: 1 << 17, wakeStatusMask: 64 << dac }
    : { padRegister: 0x3ff48494 + 4 * touch, padMuxMask: 1 << 19, wakeStatusMask: 1024 << touch };
}

export function compileWiring(wiring: Wiring): WiringConfig {
  const blocks = MODULE_PLACES.flatMap((place) => {
    const chainIndex = wiring.modules.findIndex((module) => module.place === place);
    return blocksOf(wiring.modules[chainIndex], chainIndex);
  });
  return {
    ...wiring,
    blockX: blocks.map(({ x }) => x),
    blockY: blocks.map(({ y }) => y),
    blockOrientation: blocks.map(({ orientation }) => orientation),
    startPad: wakePad(wiring.pins.start),
    sensorPad: wakePad(wiring.pins.sensorInterrupt),
  };
}
