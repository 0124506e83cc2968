// A key's cap. It rests on the switch, slides in the deck, and is held in by its flange.

import { FOOTPRINTS } from "../board/footprints.js";
import { centred, grown, type Point } from "../geometry.js";
import { type BUTTON_CENTRES, CLEARANCE, DEPTH } from "../layout.js";
import { line, loft, post, prism, rectangle, type Shape, type Solid, union } from "./solids.js";

export type Button = keyof typeof BUTTON_CENTRES;

const FACE = centred(15, 12);
const RADIUS = 2;
const PROUD = 2;
const BEVEL = 0.6;
const FLANGE = 0.9;
/** How deep the deck guides a cap. */
export const SLEEVE_DEPTH = 4;
export const PLUNGER_DEPTH =
  DEPTH.board[0] - Math.max(...FOOTPRINTS.key.bodies.map(({ height }) => height[1]));
export const KEY_TRAVEL = 0.5;

export const capOutline = (offset: number): Shape =>
  rectangle(grown(FACE, offset), RADIUS + offset);

/** The signs by which the strip names the buttons. */
// prettier-ignore
export const SIGNS: Record<Button, Point[][]> = {
  start: [[[-2, -2.8], [2.8, 0], [-2, 2.8], [-2, -2.8]]],
  back: [[[1.6, -2.8], [-1.8, 0], [1.6, 2.8]]],
  enter: [[[3, -2.8], [3, 1], [-3, 1]], [[-1, -1], [-3, 1], [-1, 3]]],
};

export function cap(button?: Button): Solid {
  // The flange slopes, so that the cap prints on its face.
  const flareStart = SLEEVE_DEPTH + CLEARANCE / 2;
  const flangeEnd = flareStart + FLANGE + 0.45;
  const blank = union(
    loft([capOutline(-BEVEL), -PROUD], [capOutline(0), BEVEL - PROUD], [capOutline(0), flangeEnd]),
    loft(
      [capOutline(0), flareStart],
      [capOutline(FLANGE), flareStart + FLANGE],
      [capOutline(FLANGE), flangeEnd],
    ),
    post([0, 0], 6, [SLEEVE_DEPTH, PLUNGER_DEPTH]),
  );
  const strokes = button ? SIGNS[button] : [];
  return blank.subtract(union(strokes.map((path) => prism(line(path, 1), [-PROUD, 0.6 - PROUD]))));
}
