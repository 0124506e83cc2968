// A finger and an eye on the touch board.

import { Colour } from "../../firmware/art/tft/formats.js";
import { middleOf } from "../../sim/boards/cyd.js";
import * as finger from "../../sim/cyd/finger.js";
import { linesOf } from "../../sim/cyd/lettering.js";
import { Device } from "../support/device.js";

const FACES = {
  [Colour.Amber]: "lit",
  [Colour.Green]: "green",
  [Colour.Red]: "red",
  [Colour.Slate]: "faded",
};

class Glass extends Device {
  /** Every line, with buttons in brackets. */
  get text() {
    return linesOf(this.machine.screen.texts).join("\n");
  }

  get buttons() {
    return this.machine.screen.texts
      .filter(({ kind }) => kind === "button")
      .map(({ text }) => text);
  }

  /** The cells whose tiles are lit, green, red or faded. */
  tiles(face) {
    const tiles = this.machine.screen.texts.filter(({ kind }) => kind === "tile");
    return tiles.flatMap(({ ground }, cell) => (FACES[ground] === face ? [cell] : []));
  }

  /** At eight cubes a second, and lifts. */
  drag(...cells) {
    finger.drag(this.machine, cells, 125);
    return this.wait(0.2);
  }
}

export const cyd = (options = {}) => new Glass({ boardName: "cyd", ...options });

/** A board that has never been set up. */
export const newCyd = (variant = {}, options = {}) =>
  cyd({ setUp: undefined, variant, ...options });

export function tap({ machine }, point, touchOhms?) {
  machine.touch(point, touchOhms);
  machine.advance(120);
  machine.touch(null);
  machine.advance(120);
}

/** Through the middles of the cells, at `pixelsASecond`, and stays down. */
export function slide({ machine }, cells, pixelsASecond = 500) {
  const points = cells.map(middleOf);
  machine.touch(points[0]);
  machine.advance(50);
  points.slice(1).forEach((to, nth) => {
    const from = points[nth];
    const durationMs = (1000 * Math.hypot(to.x - from.x, to.y - from.y)) / pixelsASecond;
    for (let ms = 1; ms <= durationMs; ms++) {
      const along = (axis) => from[axis] + ((to[axis] - from[axis]) * ms) / durationMs;
      machine.touch({ x: along("x"), y: along("y") });
      machine.advance(1);
    }
  });
  machine.advance(50);
}

export function lift({ machine }) {
  machine.touch(null);
  machine.advance(200);
}

/** From row `top` down. */
export const pixelsOf = ({ machine }, top = 0) =>
  Buffer.from(machine.screen.pixels.slice(240 * top).buffer);

/** What the display is sent meanwhile. */
export function bytesSent({ machine }, action) {
  const before = machine.screen.tft.receivedBytes;
  action();
  return machine.screen.tft.receivedBytes - before;
}
