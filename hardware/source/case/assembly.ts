// A whole handheld: the printed parts, and the outline of everything that goes inside them.

import { COLOURS } from "../board/footprints.js";
import { areaOnBoard, PADS, PLACED, type Placed } from "../board/placement.js";
import { type Build, BUTTONS, isIn, keyReference } from "../circuit.js";
import {
  around,
  centred,
  centreOf,
  cornersOf,
  grown,
  lengthOf,
  type Point,
  type Span,
} from "../geometry.js";
import {
  BOARD,
  BOARD_SCREWS,
  BOARD_TOP,
  CASE,
  CASE_SCREWS,
  CELL,
  DEPTH,
  MODULE,
  MODULE_AREAS,
  onBoard,
  SCREW,
  SKIN,
  WINDOW_SHEET,
} from "../layout.js";
import {
  CELL_AREA,
  CLAMP_SCREWS,
  CLAMP_TOP,
  FLANGE,
  LID_SCREWS,
  LID_SEAT,
  MICRO_USB,
  SUPPLY_BOARDS,
  SUPPLY_RAILS,
  USB_C,
  USB_C_DEPTH,
} from "./back.js";
import { KEY_TRAVEL, PLUNGER_DEPTH } from "./caps.js";
import { FILAMENTS, PRINTS } from "./prints.js";
import { box, post, type Solid, union } from "./solids.js";

export interface Piece {
  solid: Solid;
  colour: string;
}

export interface Item {
  name: string;
  /** Items of one group are fixed together, and need only not overlap. A screw need only fit. */
  group: "case" | "carrier" | "display" | "caps" | "supply" | "cell" | "plugs" | "screws";
  pieces: Piece[];
  /** What it takes up, if it moves. */
  sweep?: Solid;
  /** The items that it touches, front to back. It must still clear them sideways. */
  restsOn?: RegExp;
}

/** Leads are clipped to this. */
const JOINT_HEIGHT = 2;
const MODULE_COLOUR = "#66748c";

function windowSheet(): Item {
  const solid = box(WINDOW_SHEET, [SKIN, DEPTH.moduleFace]);
  return {
    name: "window",
    group: "display",
    pieces: [{ solid, colour: "#3a0d10" }],
    restsOn: /frame|deck/,
  };
}

function modules(): Item[] {
  const back = DEPTH.moduleFace + MODULE.depth;
  const z: Span = [back, back + MODULE.joints];
  return Object.entries(MODULE_AREAS).map(([place, area]) => {
    const blocks = [-1.5, -0.5, 0.5, 1.5].map((nth) =>
      centred(MODULE.block, MODULE.block, [nth * MODULE.block, centreOf(area)[1]]),
    );
    // A block's corners have its screw holes, and no pins.
    const corners = blocks.flatMap(cornersOf).map((corner) => box(centred(12, 15, corner), z));
    return {
      name: `module ${place}`,
      group: "display",
      pieces: [
        ...blocks.map((block) => ({
          solid: box(block, [DEPTH.moduleFace, back - 1.6]),
          colour: "#24262b",
        })),
        { solid: box(area, [back - 1.6, back]), colour: MODULE_COLOUR },
        { solid: box(grown(area, -0.5), z).subtract(union(corners)), colour: MODULE_COLOUR },
      ],
    };
  });
}

function component(placed: Placed): Item {
  const [front, back] = DEPTH.board;
  const above = (side: string, [from, to]: Span): Span =>
    side === "front" ? [front - to, front - from] : [back + from, back + to];
  const bodies = placed.footprint.bodies.map((body) => {
    const [area, z] = [areaOnBoard(placed, body), above(placed.side, body.height)];
    const solid = body.round ? post(centreOf(area), lengthOf(area.x), z) : box(area, z);
    return { solid, colour: body.colour };
  });
  const joints = PADS.filter(({ owner }) => owner === placed).map(({ at, diameter }) =>
    post(at, diameter, above(placed.side === "front" ? "back" : "front", [0, JOINT_HEIGHT])),
  );
  const pieces = [...bodies, { solid: union(joints), colour: COLOURS.metal }];
  return {
    name: placed.reference,
    group: "carrier",
    pieces: pieces.map((piece) => ({ ...piece, solid: piece.solid.translate(0, BOARD_TOP, 0) })),
  };
}

function carrier(): Item {
  const holes = union(BOARD_SCREWS.map((at) => post(at, SCREW.hole, DEPTH.board)));
  const solid = box(BOARD, DEPTH.board).subtract(holes).translate(0, BOARD_TOP, 0);
  return {
    name: "board",
    group: "carrier",
    pieces: [{ solid, colour: "#1f7a45" }],
    restsOn: /deck/,
  };
}

function caps(): Item[] {
  const keys = Array.from({ length: 16 }, (_, cell) => ["key", keyReference(cell)]);
  return [...keys, ...Object.entries(BUTTONS)].map(([use, reference]) => {
    const [print] = PRINTS.filter(({ name }) => name === `cap-${use}`);
    const [{ at }] = PLACED.filter((placed) => placed.reference === reference);
    const solid = print.solid.translate(...onBoard(at), 0);
    const pressed = solid.translate(0, 0, KEY_TRAVEL).trimByPlane([0, 0, -1], -PLUNGER_DEPTH);
    return {
      name: `cap on ${reference}`,
      group: "caps",
      pieces: [{ solid, colour: FILAMENTS[print.colour] }],
      sweep: union(solid, pressed),
      restsOn: new RegExp(`^${reference}$`),
    };
  });
}

function supplyBoard(build: Build): Item {
  const area = SUPPLY_BOARDS[build];
  const top = SUPPLY_RAILS - USB_C.boardThickness;
  const socket = {
    x: around(0, USB_C.width),
    y: [area.y[1] - USB_C.length, area.y[1]] satisfies Span,
  };
  return {
    name: "supply board",
    group: "supply",
    pieces: [
      { solid: box(area, [top, SUPPLY_RAILS]), colour: COLOURS.breakout },
      { solid: box(grown(area, -1.5), [top - 2, top]), colour: COLOURS.plastic },
      { solid: box(socket, around(USB_C_DEPTH, USB_C.height)), colour: COLOURS.metal },
    ],
    restsOn: /back-main/,
  };
}

function cell(): Item {
  const solid = box(CELL_AREA, [DEPTH.floor - CELL.depth, DEPTH.floor]);
  return {
    name: "cell",
    group: "cell",
    pieces: [{ solid, colour: COLOURS.metal }],
    restsOn: /back-main/,
  };
}

/** The largest mouldings that the USB standards allow, pushed home. */
function plugs(): Item[] {
  const plug = (name: string, x: Span, start: number, z: Span): Item => ({
    name,
    group: "plugs",
    pieces: [{ solid: box({ x, y: [start, CASE.y[1] + 10] }, z), colour: COLOURS.plastic }],
  });
  return [
    plug("USB-C plug", around(0, 12.35), SUPPLY_BOARDS.usb.y[1] + 0.4, around(USB_C_DEPTH, 6.5)),
    plug(
      "micro-USB plug",
      around(MICRO_USB.x, 10.6),
      BOARD_TOP + BOARD.y[1] + 1,
      around(MICRO_USB.depth, 8.5),
    ),
  ];
}

/** `heading` is 1 for one that is driven towards the back. */
function screwSet(use: string, places: Point[], seat: number, heading: 1 | -1): Item[] {
  const reach = (length: number): Span =>
    length > 0 ? [seat, seat + length] : [seat + length, seat];
  return places.map((at, nth) => {
    const head = post(at, SCREW.head, reach(-heading * SCREW.headHeight));
    const solid = union(head, post(at, SCREW.core, reach(heading * SCREW.length)));
    return {
      name: `${use} screw ${nth + 1}`,
      group: "screws",
      pieces: [{ solid, colour: COLOURS.metal }],
    };
  });
}

export function assembly(build: Build): Item[] {
  const printed = PRINTS.filter(
    (print) => isIn(build, print) && !print.name.startsWith("cap-"),
  ).map(({ name, solid, colour }): Item => ({
    name,
    group: "case",
    pieces: [{ solid, colour: FILAMENTS[colour] }],
  }));
  return [
    ...printed,
    windowSheet(),
    ...modules(),
    carrier(),
    ...PLACED.filter((placed) => isIn(build, placed)).map(component),
    ...caps(),
    supplyBoard(build),
    ...plugs(),
    ...screwSet("case", CASE_SCREWS, DEPTH.parting + FLANGE, -1),
    ...screwSet("board", BOARD_SCREWS.map(onBoard), DEPTH.board[1], -1),
    ...screwSet("clamp", CLAMP_SCREWS, CLAMP_TOP, 1),
    ...(build === "battery" ? [cell(), ...screwSet("lid", LID_SCREWS, LID_SEAT, 1)] : []),
  ];
}
