// Where the large parts lie. x is from the centre line, y from the case's top edge, and a depth
// from its face. After measuring your parts, change them here and run `npm run hardware`.

import {
  type Area,
  around,
  centred,
  centreOf,
  lengthOf,
  type Point,
  type Span,
} from "./geometry.js";

/** The least gap between two things that do not rest on each other. */
export const CLEARANCE = 0.3;

/** The largest FC-16 reported. Foam takes up what a smaller one leaves. */
export const MODULE = { block: 32.25, depth: 14, joints: 2.2 };
export const CELL = { width: 51, length: 62, depth: 8 };
export const WINDOW_SHEET_THICKNESS = 1;
export const SCREW = { length: 8, head: 4.7, headHeight: 2, core: 1.8, pilot: 2.1, hole: 2.9 };

export const WALL = 2;
export const SKIN = 1.6;

/** The strip is on top, so that nothing stands between the letters and their keys. */
const MARGIN = 3;
const POCKET_WIDTH = 4 * MODULE.block + 2 * CLEARANCE;
const stripEnd = MARGIN + MODULE.block + 2 * CLEARANCE;
const gridStart = stripEnd + MARGIN;
export const STRIP_POCKET: Area = { x: around(0, POCKET_WIDTH), y: [MARGIN, stripEnd] };
export const GRID_POCKET: Area = { x: STRIP_POCKET.x, y: [gridStart, gridStart + POCKET_WIDTH] };

/** The window's sheet slides into this from the frame's open end, and the deck shuts it in. */
export const GROOVE: Area = {
  x: around(0, lengthOf(GRID_POCKET.x) + 5),
  y: [STRIP_POCKET.y[0] - 1.5, GRID_POCKET.y[1] + 1.5],
};

/** Cut to the nearest half millimetre that leaves it loose in its groove. */
const cutToFit = (groove: Span): number => Math.floor(2 * (lengthOf(groove) - 2 * CLEARANCE)) / 2;
export const WINDOW_SHEET = centred(cutToFit(GROOVE.x), cutToFit(GROOVE.y), centreOf(GROOVE));

const moduleAt = (top: number): Area =>
  centred(4 * MODULE.block, MODULE.block, [0, top + CLEARANCE + MODULE.block / 2]);
export const MODULE_AREAS = {
  strip: moduleAt(MARGIN),
  row1: moduleAt(gridStart),
  row2: moduleAt(gridStart + MODULE.block),
  row3: moduleAt(gridStart + 2 * MODULE.block),
  row4: moduleAt(gridStart + 3 * MODULE.block),
};

/** The carrier board has coordinates of its own: y from its top edge. */
export const BOARD: Area = { x: around(0, 129), y: [0, 60] };
export const BOARD_TOP = GRID_POCKET.y[1] + MARGIN;
export const onBoard = ([x, y]: Point): Point => [x, BOARD_TOP + y];

export const KEY_PITCH: Point = [18, 15];
export function keyCentre(cell: number): Point {
  return [((cell & 3) - 1.5) * KEY_PITCH[0], ((cell >> 2) + 0.5) * KEY_PITCH[1]];
}
/** START and BACK are between the keypad's rows, so that a finger does not take them for cubes. */
export const BUTTON_CENTRES = {
  start: [-50, 30],
  back: [50, 30],
  enter: [50, 52.5],
} satisfies Record<string, Point>;

export const BOARD_SCREWS: Point[] = [
  [-39.5, 4],
  [39.5, 4],
  [-50, 55.5],
  [50, 41.25],
];

const SIDE_WALL = 6.7;
export const CASE: Area = {
  x: around(0, POCKET_WIDTH + 2 * SIDE_WALL),
  y: [0, BOARD_TOP + BOARD.y[1] + CLEARANCE + WALL],
};

const moduleFace = SKIN + WINDOW_SHEET_THICKNESS + 0.1;
export const DEPTH = {
  /** Behind the sheet and its film. */
  moduleFace,
  /** Where the front and back meet, and the pads behind the modules end. */
  parting: moduleFace + MODULE.depth + 2 * CLEARANCE,
  /** This brings the main switch's lever about level with the face. */
  board: [11, 12.6] satisfies Span,
  floor: moduleFace + MODULE.depth + 12.7,
  back: moduleFace + MODULE.depth + 12.7 + SKIN,
};

/** The case is too long for a bed. Each seam is bridged by a whole part on the other side. */
export const FRONT_SEAM_Y = GRID_POCKET.y[1];
export const BACK_SEAM_Y = 55;

export const CASE_SCREWS: Point[] = [-1, 1].flatMap((side) =>
  [10, BACK_SEAM_Y - 7, BACK_SEAM_Y + 7, FRONT_SEAM_Y - 10, FRONT_SEAM_Y + 10, CASE.y[1] - 10].map(
    (y): Point => [side * (CASE.x[1] - 3.5), y],
  ),
);

/** The key card's place on the back: clear of the screws, the seam and the vents. */
export const CARD: Area = centred(124, 144, [0, BACK_SEAM_Y + 75]);
