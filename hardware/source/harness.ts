// The wires to the display's modules. The chain's order is the firmware's.

import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { placedOf } from "./board/placement.js";
import { middleOf, type Point } from "./geometry.js";
import { MODULE, MODULE_AREAS, onBoard } from "./layout.js";

type Place = keyof typeof MODULE_AREAS;

export interface Run {
  from: string;
  to: string;
  wires: string;
  path: Point[];
  /** In the guide's picture. */
  colour: string;
}

const END_X = 2 * MODULE.block - 2;
const yOf = (place: Place): number => middleOf(MODULE_AREAS[place].y);
const nameOf = (place: Place): string => place.replace("row", "row ");
const input = (place: Place): Point => [END_X, yOf(place) - 3];
const supplyPads = (place: Place): Point => [END_X, yOf(place) + 3];

const HEADER = onBoard(placedOf("J1").at);
const CHAIN = DEFAULT_WIRING.modules.map(({ place }) => place);
const BOTTOM_UP = [...CHAIN].sort((a, b) => yOf(b) - yOf(a));
const [SIGNALS, SUPPLY] = ["#ffd83d", "#e5352b"];

function fromHeader(place: Place, end: Point, laneX: number, wires: string, colour: string): Run {
  const y = HEADER[1] + (laneX - 44) / 2;
  const path: Point[] = [[HEADER[0], y], [laneX, y], [laneX, end[1]], end];
  return { from: "J1", to: `${nameOf(place)}, DIN end`, wires, path, colour };
}

/** It crosses in the lane between two modules, where it lies flat under the cell's lid. */
function link(from: Place, to: Place): Run {
  const { y } = MODULE_AREAS[to];
  const isDownwards = yOf(from) < yOf(to);
  const [laneX, laneY] = isDownwards ? [-54, y[0]] : [-44, y[1] + 1.5];
  return {
    from: `${nameOf(from)}, DOUT end`,
    to: `${nameOf(to)}, DIN end`,
    wires: "DOUT to DIN, CS, CLK: 28 AWG",
    path: [
      [-END_X, yOf(from) + 3],
      [laneX, yOf(from) + 3],
      [laneX, laneY],
      [48, laneY],
      [48, input(to)[1]],
      input(to),
    ],
    colour: SIGNALS,
  };
}

function supplyHop(from: Place, to: Place): Run {
  return {
    from: `${nameOf(from)}, DIN end`,
    to: `${nameOf(to)}, DIN end`,
    wires: "VCC, GND: 22 AWG",
    path: [supplyPads(from), [53, supplyPads(from)[1]], [53, supplyPads(to)[1]], supplyPads(to)],
    colour: SUPPLY,
  };
}

export const HARNESS: Run[] = [
  fromHeader(CHAIN[0], input(CHAIN[0]), 40, "DIN, CS, CLK: its lead", SIGNALS),
  ...CHAIN.slice(1).map((place, nth) => link(CHAIN[nth], place)),
  fromHeader(BOTTOM_UP[0], supplyPads(BOTTOM_UP[0]), 46, "VCC, GND: its lead", SUPPLY),
  ...BOTTOM_UP.slice(1).map((place, nth) => supplyHop(BOTTOM_UP[nth], place)),
];

/** With some to spare for stripping and slack, in whole centimetres. */
export function cutLengthCm({ path }: Run): number {
  const steps = path.slice(1).map(([x, y], nth) => Math.hypot(x - path[nth][0], y - path[nth][1]));
  return Math.ceil(steps.reduce((sum, step) => sum + step, 15) / 10);
}
