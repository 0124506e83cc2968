// How the schematic is laid out, in steps of its grid. It only draws: the nets are the circuit's.

import { BUTTONS, CIRCUIT, signals } from "../circuit.js";
import { DEFAULT_WIRING } from "../../../hal/led/wiring.js";
import type { Area, Point } from "../geometry.js";

/** A two-pin symbol has pin 1 on the left at 0°, and on top at 270°. */
export type Spot = [x: number, y: number, degrees?: number];

/** One straight wire, level at `y` or upright at `x`, with a spur to each pin, as "R1.2". */
export type Trunk = ({ y: number } | { x: number }) & { pins: string[]; labelAt?: Point };

export interface Frame extends Area {
  title: string;
  notes: string[];
}

const DOWN = 270;
const level = (y: number, pins: string, labelAt?: Point): Trunk => ({
  y,
  pins: pins.split(" "),
  labelAt,
});
const upright = (x: number, pins: string): Trunk => ({ x, pins: pins.split(" ") });

const FOUR = [0, 1, 2, 3];
const keyAt = (row: number, column: number): string =>
  CIRCUIT.filter(({ nets }) => nets.join() === `ROW${row + 1},COLUMN${column + 1}`)[0].reference;
const keyX = (column: number): number => 17 + 10 * column;
const keyY = (row: number): number => 85 + 6 * row;

export const SPOTS: Record<string, Spot> = {
  J2: [8, 15],
  C4: [22, 18, DOWN],
  U3: [36, 15],
  R3: [53, 21, DOWN],

  J3: [66, 21],
  J4: [66, 14],
  SW20: [82, 21],
  U5: [103, 13],
  U6: [103, 22],

  D1: [141, 13, 180],
  R1: [147, 20],
  R2: [137, 23, DOWN],

  U1: [23, 45],

  U2: [68, 46],
  C2: [84, 57, DOWN],
  C1: [92, 57, DOWN],
  J1: [91, 46],

  U4: [123, 45],
  R7: [114, 57, DOWN],

  R8: [148, 47, DOWN],
  R9: [148, 55, DOWN],
  C3: [141, 55, DOWN],

  ...Object.fromEntries(
    FOUR.flatMap((row) => FOUR.map((column) => [keyAt(row, column), [keyX(column), keyY(row)]])),
  ),

  [BUTTONS.start]: [67, 87, DOWN],
  R4: [67, 95, DOWN],
  R5: [83, 87, DOWN],
  [BUTTONS.enter]: [83, 95, DOWN],
  R6: [99, 87, DOWN],
  [BUTTONS.back]: [99, 95, DOWN],

  R10: [133, 83],
  BZ1: [146, 86, DOWN],
};

export const TRUNKS: Trunk[] = [
  level(15, "J2.1 C4.1 U3.5 U3.7", [24, 15]),
  level(15, "U3.6 U3.8"),
  level(18, "U3.4 R3.1"),

  level(21, "J3.1 SW20.2"),
  level(14, "J4.1 SW20.1"),
  { ...upright(92, "SW20.3 U5.1 U6.1"), labelAt: [93, 13] },
  level(20, "R2.1 R1.1", [129, 20]),

  level(48, "U2.3 J1.3", [83, 48]),
  level(49, "U2.6 J1.4", [83, 49]),
  level(50, "U2.8 J1.5", [83, 50]),
  upright(66, "U2.12 U2.1 U2.4 U2.10 U2.13 U2.7"),
  level(54, "C2.1 C1.1"),
  level(51, "R8.2 R9.1 C3.1"),

  ...FOUR.map((row) =>
    level(keyY(row) - 4, FOUR.map((column) => `${keyAt(row, column)}.1`).join(" "), [
      8,
      keyY(row) - 4,
    ]),
  ),
  ...FOUR.map((column) => ({
    ...upright(keyX(column) + 4, FOUR.map((row) => `${keyAt(row, column)}.2`).join(" ")),
    labelAt: [keyX(column) + 4, keyY(3) + 2] satisfies Point,
  })),

  level(91, `${BUTTONS.start}.2 R4.1`, [62, 91]),
  level(91, `R5.2 ${BUTTONS.enter}.1`, [78, 91]),
  level(91, `R6.2 ${BUTTONS.back}.1`, [94, 91]),
  level(83, "R10.2 BZ1.1", [138, 83]),
];

/** Nets that are fed through a connector or a diode. */
export const FLAGS: Record<string, Point> = {
  GND: [10, 68],
  DEVKIT_5V: [20, 68],
  CELL_ON: [34, 68],
};

const gpioOf = (role: string): string =>
  `IO${signals(DEFAULT_WIRING.pins).filter((signal) => signal.role === role)[0].gpio}`;

export const FRAMES: Frame[] = [
  {
    title: "USB build only",
    x: [6, 62],
    y: [6, 36],
    notes: [
      "J2 goes to a USB-C breakout, on a 5 V supply of 2 A or more.",
      "R3 limits the display to 230 / 180 = 1.3 A.",
      "Never fit U3 together with U5 and U6.",
    ],
  },
  {
    title: "Battery build only",
    x: [63, 125],
    y: [6, 36],
    notes: [
      "J3 goes to a protected LiPo cell, and J4 to B+ and B- of a TP4056 charger.",
      "SW20 joins the cell to the charger (off) or to the boosts (on).",
      "U5 and U6 are Adafruit 4654: 5.2 V, with 100k from EN to VIN.",
    ],
  },
  {
    title: "Both builds",
    x: [126, 160],
    y: [6, 36],
    notes: [
      "D1 keeps a computer's 5 V out of the display.",
      `R1 limits what ${gpioOf("displayPower")} feeds to an unpowered EN.`,
      "R2 keeps the display off in sleep.",
    ],
  },
  {
    title: "Processor",
    x: [6, 52],
    y: [37, 74],
    notes: ["WROOM-32 with 38 pins, in two sockets."],
  },
  {
    title: "Display",
    x: [53, 104],
    y: [37, 74],
    notes: [
      "A MAX7219 needs 3.5 V for a high.",
      "J1 goes to five FC-16 modules: rows 1 to 4, then the strip.",
    ],
  },
  {
    title: "Accelerometer",
    x: [105, 136],
    y: [37, 74],
    notes: ["Adafruit 2809, or 3886 (MPU-6050).", "The breakout has the I2C pull-ups."],
  },
  { title: "Cell voltage", x: [137, 160], y: [37, 74], notes: ["R8: battery build only."] },
  { title: "Keypad, from the front", x: [6, 58], y: [75, 110], notes: [] },
  {
    title: "Buttons",
    x: [59, 111],
    y: [75, 110],
    notes: ["START goes high, since only a high level can wake it."],
  },
  { title: "Sound", x: [119, 160], y: [75, 95], notes: [] },
];
