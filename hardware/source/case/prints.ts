// The parts to print.

import type { Build } from "../circuit.js";
import { backMain, backTop, cellLid, socketClamp } from "./back.js";
import { cap } from "./caps.js";
import { deck, frame } from "./front.js";
import type { Solid } from "./solids.js";

export interface Print {
  /** Of its file. */
  name: string;
  /** Where it is in the handheld; a cap is on the origin. */
  solid: Solid;
  count: number;
  colour: keyof typeof FILAMENTS;
  only?: Build;
  /** Its deepest side lies on the bed. */
  turnedOver?: boolean;
}

export const FILAMENTS = {
  blue: "#2f6fc8",
  white: "#f7f0df",
  orange: "#ffa033",
  black: "#2b3445",
  green: "#6fdca0",
};

export const CAP_COLOURS = { start: "orange", back: "black", enter: "green" } as const;

export const PRINTS: Print[] = [
  { name: "frame", solid: frame(), count: 1, colour: "blue" },
  { name: "deck-usb", solid: deck("usb"), count: 1, colour: "blue", only: "usb" },
  { name: "deck-battery", solid: deck("battery"), count: 1, colour: "blue", only: "battery" },
  { name: "back-top", solid: backTop(), count: 1, colour: "blue", turnedOver: true },
  { name: "back-main", solid: backMain(), count: 1, colour: "blue", turnedOver: true },
  { name: "socket-clamp", solid: socketClamp(), count: 1, colour: "blue" },
  { name: "cell-lid", solid: cellLid(), count: 1, colour: "blue", only: "battery" },
  { name: "cap-key", solid: cap(), count: 16, colour: "white" },
  ...(["start", "back", "enter"] as const).map((button) => ({
    name: `cap-${button}`,
    solid: cap(button),
    count: 1,
    colour: CAP_COLOURS[button],
  })),
];

/** As it lies on the bed, with a corner at the origin. */
export function onBed({ solid, turnedOver }: Print): Solid {
  const turned = turnedOver ? solid.rotate(0, 180, 0) : solid;
  const [x, y, z] = turned.boundingBox().min;
  return turned.translate(-x, -y, -z);
}

const PETG_GRAMS_PER_MM3 = 1.27e-3;

/** An estimate for one: a skin of 0.8 mm, and 15% of the rest. */
export function gramsOf({ solid }: Print): number {
  const skin = Math.min(solid.volume(), 0.8 * solid.surfaceArea());
  return PETG_GRAMS_PER_MM3 * (skin + 0.15 * (solid.volume() - skin));
}
