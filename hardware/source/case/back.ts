// The back, in two parts that print on their outsides, and the two small parts that screw into it.

import { placedOf } from "../board/placement.js";
import { type Area, around, centred, grown, middleOf, type Point, type Span } from "../geometry.js";
import {
  BACK_SEAM_Y,
  CASE,
  CASE_SCREWS,
  CELL,
  CLEARANCE,
  DEPTH,
  GRID_POCKET,
  keyCentre,
  MODULE,
  onBoard,
  SCREW,
  SKIN,
  STRIP_POCKET,
  WALL,
} from "../layout.js";
import { caseOutline, shell } from "./front.js";
import { box, counterbore, line, post, prism, type Solid, union } from "./solids.js";

const SIDES = [-1, 1];
/** From a depth into the floor. */
const standing = (top: number): Span => [top, DEPTH.floor + 0.5];
const pilot = (at: Point, top: number): Solid => post(at, SCREW.pilot, [top, DEPTH.back - 0.8]);
const sideways = (side: number, [from, to]: Span): Span => (side > 0 ? [from, to] : [-to, -from]);

/** Under a case screw's head. */
export const FLANGE = 2.5;

// The modules

/** At the corners of the modules, where their backs have no solder joints. */
function modulePads(): Solid[] {
  const seams = [
    STRIP_POCKET.y[0],
    middleOf([STRIP_POCKET.y[1], GRID_POCKET.y[0]]),
    ...[0, 1, 2, 3, 4].map((nth) => GRID_POCKET.y[0] + CLEARANCE + nth * MODULE.block),
  ];
  const x: Span = [2 * MODULE.block - 5, CASE.x[1] - 1];
  return SIDES.flatMap((side) =>
    seams.map((y) =>
      box(
        { x: sideways(side, x), y: [y - 6.5, Math.min(y + 6.5, GRID_POCKET.y[1])] },
        standing(DEPTH.parting),
      ),
    ),
  );
}

// The cell

const FOAM = 2;
export const CELL_AREA = centred(CELL.width, CELL.length, [0, 128]);
const CELL_BOX = grown(CELL_AREA, FOAM + SKIN);
/** A LiPo needs room to swell. */
const CELL_RIM = DEPTH.floor - CELL.depth - 1;
const LID_TOP = CELL_RIM - 1.2;
export const LID_SEAT = LID_TOP + SCREW.headHeight + 0.2;
const LID_FOOT = LID_SEAT + 2;
export const LID_SCREWS: Point[] = [
  [0, CELL_BOX.y[0] - 4.2],
  [0, CELL_BOX.y[1] + 4.2],
];

function cellBox(): Solid {
  const leadGap: Area = { x: [10, CELL_AREA.x[1]], y: [CELL_AREA.y[1], CELL_BOX.y[1] + 1] };
  return union(
    box(CELL_BOX, standing(CELL_RIM)).subtract(
      union([grown(CELL_AREA, FOAM), leadGap].map((area) => box(area, standing(CELL_RIM)))),
    ),
    LID_SCREWS.map((at) => post(at, 7, standing(LID_FOOT))),
  );
}

/** It shields the cell from the modules' solder joints. */
export function cellLid(): Solid {
  const ears = LID_SCREWS.flatMap((at) => [
    prism(line([at, [at[0], middleOf(CELL_BOX.y)]], 7.6), [LID_TOP, CELL_RIM]),
    post(at, 7.6, [LID_TOP, LID_FOOT]),
  ]);
  return union(box(CELL_BOX, [LID_TOP, CELL_RIM]), ears).subtract(
    union(LID_SCREWS.map((at) => counterbore(at, LID_TOP, LID_SEAT, LID_FOOT))),
  );
}

// The supply's socket

const END_WALL = CASE.y[1] - WALL;
const fromWall = (near: number, far: number): Span => [END_WALL - far, END_WALL - near];
const atWall = (width: number, length: number): Area => ({
  x: around(0, width),
  y: fromWall(CLEARANCE, CLEARANCE + length),
});
/** One seat takes either: Adafruit's 4090, or the largest TP4056 board reported. */
export const SUPPLY_BOARDS = { usb: atWall(20.32, 13.97), battery: atWall(17.5, 28.5) };
export const SUPPLY_RAILS = DEPTH.floor - 1.5;
export const USB_C = { width: 9, length: 7.4, height: 3.3, boardThickness: 1.6 };
export const USB_C_DEPTH = SUPPLY_RAILS - USB_C.boardThickness - USB_C.height / 2;

const CLAMP_FOOT = USB_C_DEPTH - USB_C.height / 2 - 0.6;
export const CLAMP_TOP = CLAMP_FOOT - 2.4;
export const CLAMP_SCREWS = SIDES.map((side): Point => [side * 15, END_WALL - 4]);

/** Its kerbs take the push of a plug, and the end wall takes the pull. */
function supplySeat(): Solid {
  const pockets = (offset: number): Solid =>
    union(
      Object.values(SUPPLY_BOARDS).map((area) =>
        box(grown(area, offset), standing(SUPPLY_RAILS - 2)),
      ),
    );
  const rails = SIDES.flatMap((side) =>
    [fromWall(-1, 8), fromWall(17, 21)].map((y) =>
      box({ x: sideways(side, [6.5, 10]), y }, standing(SUPPLY_RAILS)),
    ),
  );
  return union(
    pockets(CLEARANCE + SKIN).subtract(pockets(CLEARANCE)),
    rails,
    CLAMP_SCREWS.map((at) => post(at, 6.4, standing(CLAMP_FOOT))),
  );
}

export function socketClamp(): Solid {
  const z: Span = [CLAMP_TOP, CLAMP_FOOT];
  return prism(line(CLAMP_SCREWS, 7), z).subtract(
    union(CLAMP_SCREWS.map((at) => post(at, SCREW.hole, z))),
  );
}

// The DevKit's socket

export const MICRO_USB = { x: placedOf("U1").at[0], depth: DEPTH.board[1] + 14 };

/** Each is for a whole plug, since neither socket reaches through the wall. */
function openings(): Solid[] {
  const y: Span = [END_WALL, CASE.y[1]];
  return [
    box({ x: around(0, 13.2), y }, around(USB_C_DEPTH + 0.3, 8)),
    box({ x: around(MICRO_USB.x, 12), y }, [MICRO_USB.depth - 4.8, DEPTH.back]),
    // The charger's vents.
    ...[-3.6, 0, 3.6].map((x) =>
      box({ x: around(x, 1.6), y: fromWall(9, 24) }, [DEPTH.floor, DEPTH.back]),
    ),
  ];
}

function back(): Solid {
  const inside = prism(caseOutline(-WALL), [DEPTH.parting, DEPTH.floor]);
  const bosses = CASE_SCREWS.map(([x, y]) =>
    box(centred(7.4, 7.4, [x, y]), standing(DEPTH.parting)),
  );
  // Behind three keys, they stop the board if someone leans on it.
  const boardStops = [6, 8, 11].map((cell) =>
    post(onBoard(keyCentre(cell)), 5, standing(DEPTH.board[1] + CLEARANCE)),
  );
  const seamRib = box({ x: CASE.x, y: around(BACK_SEAM_Y, 2 * SKIN) }, standing(DEPTH.floor - 5));
  const fittings = union(modulePads(), bosses, seamRib, cellBox(), supplySeat(), boardStops);
  return union(
    shell(DEPTH.back).subtract(inside),
    fittings.intersect(prism(caseOutline(-1), [0, DEPTH.back])),
  ).subtract(
    union(
      openings(),
      CASE_SCREWS.map((at) => counterbore(at, DEPTH.back, DEPTH.parting + FLANGE, DEPTH.parting)),
      LID_SCREWS.map((at) => pilot(at, LID_FOOT)),
      CLAMP_SCREWS.map((at) => pilot(at, CLAMP_FOOT)),
    ),
  );
}

export const backTop = (): Solid => back().trimByPlane([0, -1, 0], -BACK_SEAM_Y);
export const backMain = (): Solid => back().trimByPlane([0, 1, 0], BACK_SEAM_Y);
