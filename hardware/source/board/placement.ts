// Where each component is on the board, seen from the front. A lead cannot come through under a key,
// so whatever is behind the keypad has its pins in the lanes between the rows.

import { BUTTONS, CIRCUIT, type Component, keyReference } from "../circuit.js";
import { type Area, areaOf, cornersOf, plus, type Point, turned } from "../geometry.js";
import { BUTTON_CENTRES, KEY_PITCH, keyCentre } from "../layout.js";
import { type Footprint, FOOTPRINTS, type Pad } from "./footprints.js";

export type Side = "front" | "back";

interface Place {
  side: Side;
  at: Point;
  degrees: number;
  /** On the board, where the footprint's own place for it is taken. */
  label?: Point;
}

export interface Placed extends Component, Place {
  footprint: Footprint;
}

export interface PlacedPad extends Pad {
  owner: Placed;
  net: string | null;
}

const front = (at: Point, degrees = 0, label?: Point): Place => ({
  side: "front",
  at,
  degrees,
  label,
});
const back = (at: Point, degrees = 0, label?: Point): Place => ({
  side: "back",
  at,
  degrees,
  label,
});
const lane = (nth: number): number => nth * KEY_PITCH[1];

const PLACES: Record<string, Place> = {
  ...Object.fromEntries(
    Array.from({ length: 16 }, (_, cell) => [keyReference(cell), front(keyCentre(cell))]),
  ),
  [BUTTONS.start]: front(BUTTON_CENTRES.start),
  [BUTTONS.enter]: front(BUTTON_CENTRES.enter),
  [BUTTONS.back]: front(BUTTON_CENTRES.back),

  U1: back([-49.9, 34.9], 270),
  U2: front([-49.9, 17.6]),
  C2: front([-57.3, 10.9], 180, [-50.6, 11.3]),
  R4: front([-59.6, 30], 90),
  R1: front([-40.3, 30], 270),
  R2: front([-59.6, 44], 270),
  R10: front([-40.3, 44], 270),
  BZ1: front([-50, 44]),

  C3: back([-31.5, lane(1)]),
  U4: back([-18, lane(1)], 180),
  R7: back([0, lane(1)], 180),
  J1: back([18, lane(1)], 180),
  R5: back([-28, lane(2)]),
  R6: back([-14, lane(2)]),
  U5: back([0, lane(2)]),
  U6: back([18, lane(2)]),
  D1: back([-28, lane(3)]),
  R9: back([-14, lane(3)]),

  SW20: front([51, 5], 180),
  U3: front([48.2, 17.6]),
  C4: front([55.4, 15.2], 270, [57, 20.4]),
  R3: front([61, 28.5], 270),
  R8: front([38.6, 30], 270),
  C1: back([38.6, 16], 270),
  J3: back([61.2, 5.6], 270, [54.6, 8]),
  J4: back([61.4, 17], 90, [52.6, 18.8]),
  J2: back([61.4, 42], 90),
};

/** Under the DevKit's antenna, which phones need: no copper. */
export const ANTENNA: Area = { x: [-64.5, -42.5], y: [0, 9.6] };

export const PLACED: Placed[] = CIRCUIT.map((component) => {
  const place = PLACES[component.reference];
  if (!place) throw new Error(`${component.reference} has no place on the board.`);
  return { ...component, ...place, footprint: FOOTPRINTS[component.kind] };
});

export function placedOf(reference: string): Placed {
  const placed = PLACED.find((candidate) => candidate.reference === reference);
  if (!placed) throw new Error(`The board has no ${reference}.`);
  return placed;
}

/** KiCad turns a footprint over about its x axis. */
export const onSide = (side: Side, [x, y]: Point): Point => [x, side === "back" ? -y : y];

export function pointOnBoard({ side, at, degrees }: Place, point: Point): Point {
  return plus(at, turned(onSide(side, point), degrees));
}

export function areaOnBoard(place: Place, area: Area): Area {
  return areaOf(cornersOf(area).map((corner) => pointOnBoard(place, corner)));
}

export const PADS: PlacedPad[] = PLACED.flatMap((owner) =>
  owner.footprint.pads.map((pad) => ({
    ...pad,
    at: pointOnBoard(owner, pad.at),
    owner,
    net: owner.nets[pad.pin - 1],
  })),
);

export const HOLES = PLACED.flatMap((owner) =>
  (owner.footprint.holes ?? []).map(({ at, drill }) => ({ at: pointOnBoard(owner, at), drill })),
);
