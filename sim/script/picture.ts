// What the display shows, as a picture.

import { TFT_HEIGHT, TFT_WIDTH } from "../chips/tft.js";
import type { Machine, Panel } from "../machine.js";

export interface Picture {
  width: number;
  height: number;
  /** Red, green, blue and opacity, row by row. */
  data: Uint8ClampedArray<ArrayBuffer>;
}

type Rgb = [red: number, green: number, blue: number];

const LED_PIXELS = 6;
const BLOCK_PIXELS = 9 * LED_PIXELS;
/** The duty that full red stands for. */
const FULL_DUTY = 7 / 32;
const UNLIT_RED = 40;

function pictureOf(
  width: number,
  height: number,
  colourAt: (x: number, y: number) => Rgb,
): Picture {
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let pixel = 0; pixel < width * height; pixel++) {
    data.set(colourAt(pixel % width, Math.floor(pixel / width)), 4 * pixel);
  }
  return { width, height, data };
}

/** The eye follows roughly the cube root of the light, and the usual backlight is as bright as a picture gets. */
export function glassPicture(pixels: Uint16Array, backlight: number): Picture {
  const light = 255 * Math.min(1, Math.cbrt(backlight / 0.55));
  const data = new Uint8ClampedArray(4 * pixels.length).fill(255);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    data[4 * pixel] = (light * (pixels[pixel] >> 11)) / 31;
    data[4 * pixel + 1] = (light * ((pixels[pixel] >> 5) & 63)) / 63;
    data[4 * pixel + 2] = (light * (pixels[pixel] & 31)) / 31;
  }
  return { width: TFT_WIDTH, height: TFT_HEIGHT, data };
}

/** The cells, and under them the strip. */
function ledPicture({ cells, strip, brightness }: Panel): Picture {
  const blocks = [...cells, ...strip];
  return pictureOf(4 * BLOCK_PIXELS, 5 * BLOCK_PIXELS, (x, y) => {
    const block = 4 * Math.floor(y / BLOCK_PIXELS) + Math.floor(x / BLOCK_PIXELS);
    const [column, row] = [x, y].map((at) => ((at % BLOCK_PIXELS) - LED_PIXELS / 2) / LED_PIXELS);
    if ([column, row].some((led) => led <= 0 || led >= 8 || led % 1 === 0)) return [0, 0, 0];
    const isLit = blocks[block][Math.floor(row)] & (0x80 >> column);
    return [isLit ? 255 * Math.cbrt(brightness[block] / FULL_DUTY) : UNLIT_RED, 0, 0];
  });
}

export function screenshot(machine: Machine): Picture {
  const { screen } = machine;
  return screen ? glassPicture(screen.pixels, screen.backlight) : ledPicture(machine.panel());
}
