// The front: a frame round the display, and a deck for the keys. Both print on their faces.

import { placedOf } from "../board/placement.js";
import type { Build } from "../circuit.js";
import { type Area, centred, grown, plus, type Point } from "../geometry.js";
import {
  BOARD,
  BOARD_SCREWS,
  BOARD_TOP,
  BUTTON_CENTRES,
  CASE,
  CASE_SCREWS,
  CLEARANCE,
  DEPTH,
  FRONT_SEAM_Y,
  GRID_POCKET,
  GROOVE,
  KEY_PITCH,
  keyCentre,
  onBoard,
  SCREW,
  SKIN,
  STRIP_POCKET,
  WALL,
} from "../layout.js";
import { capOutline, SLEEVE_DEPTH } from "./caps.js";
import { box, loft, post, prism, rectangle, type Shape, type Solid, union } from "./solids.js";

const BEVEL = 1;
export const CORNER_RADIUS = 5;
export const caseOutline = (offset: number): Shape =>
  rectangle(grown(CASE, offset), CORNER_RADIUS + offset);

/** The outside of one half, bevelled where it lies on the bed. */
export function shell(outer: number): Solid {
  const bevelEnd = outer + Math.sign(DEPTH.parting - outer) * BEVEL;
  return loft(
    [caseOutline(-BEVEL), outer],
    [caseOutline(0), bevelEnd],
    [caseOutline(0), DEPTH.parting],
  );
}

export const KEY_CENTRES: Point[] = [
  ...Array.from({ length: 16 }, (_, cell) => keyCentre(cell)),
  ...Object.values(BUTTON_CENTRES),
].map(onBoard);

function displayCavity(groove: Area): Solid {
  const grooveEnd = DEPTH.moduleFace + CLEARANCE;
  const spacerLength = 3;
  const betweenSpacers: Area = {
    x: grown(GRID_POCKET, -spacerLength).x,
    y: [STRIP_POCKET.y[0], GRID_POCKET.y[1]],
  };
  return union(
    [STRIP_POCKET, GRID_POCKET].map((pocket) => box(pocket, [0, DEPTH.parting])),
    box(betweenSpacers, [SKIN, DEPTH.parting]),
    // Its back slopes at 45°, to print unsupported.
    loft(
      [rectangle(groove), SKIN],
      [rectangle(groove), grooveEnd],
      [rectangle(grown(groove, -6)), grooveEnd + 6],
    ),
  );
}

function keyHole(at: Point): Solid {
  const outline = (offset: number): Shape => capOutline(CLEARANCE + offset).translate(at);
  // A first layer spreads, and would pinch the cap without this lead-in.
  return union(prism(outline(0), [0, SLEEVE_DEPTH]), loft([outline(0.4), 0], [outline(0), 0.4]));
}

function soundHoles(): Solid[] {
  const centre = onBoard(placedOf("BZ1").at);
  return [-3, 0, 3].flatMap((x) =>
    [-1.5, 1.5].map((y) => post(plus(centre, [x, y]), 1.6, [0, WALL])),
  );
}

function front(groove: Area): Solid {
  const boardRoom = box(grown(BOARD, CLEARANCE), [WALL, DEPTH.parting]).translate(0, BOARD_TOP, 0);
  const boardScrews = BOARD_SCREWS.map(onBoard);
  const fittings = union(
    KEY_CENTRES.map((at) => box(grown(centred(...KEY_PITCH, at), 0.5), [SKIN, SLEEVE_DEPTH])),
    boardScrews.map((at) => post(at, 5.4, [SKIN, DEPTH.board[0]])),
  );
  const pilot = (at: Point, mouth: number): Solid =>
    post(at, SCREW.pilot, [mouth - SCREW.length, mouth]);
  return union(shell(0).subtract(boardRoom), fittings).subtract(
    union(
      displayCavity(groove),
      KEY_CENTRES.map(keyHole),
      soundHoles(),
      boardScrews.map((at) => pilot(at, DEPTH.board[0])),
      CASE_SCREWS.map((at) => pilot(at, DEPTH.parting)),
    ),
  );
}

/** A dish for a fingertip, so that shaking cannot knock the lever. */
function withSwitchWell(deck: Solid): Solid {
  const at = onBoard(placedOf("SW20").at);
  const depth = 4.2;
  const slot = centred(9, 5.4, at);
  return union(deck, box(grown(slot, 2.6), [SKIN, depth])).subtract(
    loft([rectangle(grown(slot, 3), 3), 0], [rectangle(slot, 1), depth]),
  );
}

export function frame(): Solid {
  const openEnded: Area = { x: GROOVE.x, y: [GROOVE.y[0], FRONT_SEAM_Y + 10] };
  return front(openEnded).trimByPlane([0, -1, 0], -FRONT_SEAM_Y);
}

export function deck(build: Build): Solid {
  const plain = front(GROOVE).trimByPlane([0, 1, 0], FRONT_SEAM_Y);
  return build === "battery" ? withSwitchWell(plain) : plain;
}
