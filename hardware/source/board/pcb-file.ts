// Writes the board, and its library of footprints, as KiCad 9 files.

import { PIN_NAMES } from "../circuit.js";
import { centred, centreOf, cornersOf, grown, lengthOf, plus, type Point } from "../geometry.js";
import { BOARD, BOARD_SCREWS, SCREW } from "../layout.js";
import { type Footprint, FOOTPRINTS, type Outline } from "./footprints.js";
import { ANTENNA, onSide, PLACED, type Placed, pointOnBoard, type Side } from "./placement.js";
import type { Copper } from "./router.js";
import { COPPER_MM, GAP, SCREW_KEEP_OUT } from "./rules.js";
import {
  lines,
  points,
  PROJECT,
  quoted,
  REVISION,
  TITLE_BLOCK,
  uuidOf,
  xy,
} from "./s-expression.js";

const FORMAT = `(version 20241229) (generator "boggle")`;
/** Where the middle of the board's top edge is on KiCad's sheet. */
const ORIGIN: Point = [148, 60];
const COURTYARD_MARGIN = 0.15;

const SCREW_HOLE: Footprint = {
  name: "Screw-2.5",
  source: "A 2.5 mm pan head, and its post",
  pads: [],
  holes: [{ at: [0, 0], drill: SCREW.hole }],
  seats: [{ ...centred(SCREW_KEEP_OUT, SCREW_KEEP_OUT), round: true }],
  bodies: [],
  silk: [],
  label: [0, 0],
};

const onSheet = (point: Point): Point => plus(ORIGIN, point);
const layer = (side: Side, name: string): string => `"${side === "front" ? "F" : "B"}.${name}"`;
const pen = (width: number): string => `(stroke (width ${width}) (type solid))`;

function font(side: Side, size: number): string {
  const mirror = side === "back" ? " (justify mirror)" : "";
  return `(effects (font (size ${size} ${size}) (thickness 0.15))${mirror})`;
}

/** As KiCad names it in the schematic. */
function netName({ reference, kind, nets }: Placed, pin: number): string {
  const net = nets[pin - 1];
  if (net) return net === "GND" ? net : `/${net}`;
  return `unconnected-(${reference}-${PIN_NAMES[kind][pin - 1]}-Pad${pin})`;
}

const NETS = [
  ...new Set(PLACED.flatMap((placed) => placed.nets.map((_, nth) => netName(placed, nth + 1)))),
];
const netNumber = (net: string): number => NETS.indexOf(net === "GND" ? net : `/${net}`) + 1;

function outline(shape: Outline, side: Side, name: string, width: number): string {
  const at = (point: Point): string => xy(onSide(side, point));
  const [centre, corners] = [centreOf(shape), cornersOf(shape)];
  const figure = shape.round
    ? `fp_circle (center ${at(centre)}) (end ${at(plus(centre, [lengthOf(shape.x) / 2, 0]))})`
    : `fp_rect (start ${at(corners[0])}) (end ${at(corners[2])})`;
  return ` (${figure} ${pen(width)} (fill no) (layer ${layer(side, name)}))`;
}

function drawing({ seats, bodies, silk }: Footprint, side: Side): string[] {
  const segments = silk.flatMap((line) => line.slice(1).map((end, nth) => [line[nth], end]));
  return [
    ...seats.map((seat) =>
      outline({ ...seat, ...grown(seat, COURTYARD_MARGIN) }, side, "CrtYd", 0.05),
    ),
    ...bodies.map((body) => outline(body, side, "Fab", 0.1)),
    ...segments.map(
      ([from, to]) =>
        ` (fp_line (start ${xy(onSide(side, from))}) (end ${xy(onSide(side, to))}) ${pen(0.15)} (layer ${layer(side, "SilkS")}))`,
    ),
  ];
}

function drilling(footprint: Footprint, placed?: Placed): string[] {
  const at = (point: Point): string =>
    `(at ${xy(onSide(placed?.side ?? "front", point))} ${placed?.degrees ?? 0})`;
  const hole = (size: number, drill: number): string =>
    `(size ${size} ${size}) (drill ${drill}) (layers "*.Cu" "*.Mask")`;
  return [
    ...footprint.pads.map(({ pin, at: point, diameter, drill, square }) => {
      const name = placed && netName(placed, pin);
      const net = name ? ` (net ${NETS.indexOf(name) + 1} ${quoted(name)})` : "";
      return ` (pad "${pin}" thru_hole ${square ? "rect" : "circle"} ${at(point)} ${hole(diameter, drill)}${net})`;
    }),
    ...(footprint.holes ?? []).map(
      ({ at: point, drill }) => ` (pad "" np_thru_hole circle ${at(point)} ${hole(drill, drill)})`,
    ),
  ];
}

function fields(footprint: Footprint, side: Side, reference: string, value: string): string[] {
  const hidden = `(at 0 0 0) (layer ${layer(side, "Fab")}) (hide yes) ${font(side, 1)}`;
  const onlyOnBoard = " board_only exclude_from_pos_files exclude_from_bom";
  return [
    ` (layer ${layer(side, "Cu")}) (descr ${quoted(footprint.source)})`,
    ` (property "Reference" ${quoted(reference)} ${hidden})`,
    ` (property "Value" ${quoted(value)} ${hidden})`,
    ` (attr through_hole${footprint === SCREW_HOLE ? onlyOnBoard : ""})`,
    ...drawing(footprint, side),
  ];
}

function placedFootprint(placed: Placed): string {
  const { footprint, side, at, degrees, reference, value } = placed;
  return lines(
    `(footprint "${PROJECT}:${footprint.name}" (at ${xy(onSheet(at))} ${degrees})`,
    ` (uuid "${uuidOf(`footprint ${reference}`)}") (path "/${uuidOf(reference)}")`,
    fields(footprint, side, reference, value),
    drilling(footprint, placed),
    ")",
  );
}

function screwHole(at: Point, nth: number): string {
  return lines(
    `(footprint "${PROJECT}:${SCREW_HOLE.name}" (at ${xy(onSheet(at))}) (uuid "${uuidOf(`H${nth}`)}")`,
    fields(SCREW_HOLE, "front", `H${nth + 1}`, "SCREW"),
    drilling(SCREW_HOLE),
    ")",
  );
}

function silkText(text: string, side: Side, at: Point, degrees = 0, size = 0.9): string {
  return `(gr_text ${quoted(text)} (at ${xy(onSheet(at))} ${degrees}) (layer ${layer(side, "SilkS")}) ${font(side, size)})`;
}

function legend(placed: Placed): string[] {
  const { footprint, side, reference, value, kind } = placed;
  // The DevKit is wide enough for level text.
  const degrees = kind === "devKit" ? 0 : placed.degrees % 180;
  const name = ["diode", "boost", "powerSwitch"].includes(kind)
    ? reference
    : `${reference} ${value}`;
  return [
    placed.label
      ? silkText(name, side, placed.label)
      : silkText(name, side, pointOnBoard(placed, footprint.label), degrees),
    ...(footprint.marks ?? []).map(([text, at]) =>
      silkText(text, side, pointOnBoard(placed, at), degrees),
    ),
  ];
}

function keepOut(corners: Point[]): string {
  return `(zone (net 0) (net_name "") (layers "F.Cu" "B.Cu") (hatch edge 0.5)
 (keepout (tracks not_allowed) (vias not_allowed) (pads allowed) (copperpour not_allowed) (footprints allowed))
 (polygon ${points(corners.map(onSheet))}))`;
}

function screwKeepOut(centre: Point): string {
  const corner = (nth: number): Point =>
    plus(centre, [
      (SCREW_KEEP_OUT / 2) * Math.cos((nth * Math.PI) / 8),
      (SCREW_KEEP_OUT / 2) * Math.sin((nth * Math.PI) / 8),
    ]);
  return keepOut(Array.from({ length: 16 }, (_, nth) => corner(nth)));
}

function groundPour(side: Side): string {
  return `(zone (net ${netNumber("GND")}) (net_name "GND") (layer ${layer(side, "Cu")}) (uuid "${uuidOf(side)}")
 (hatch edge 0.5) (connect_pads (clearance ${GAP.hole})) (min_thickness 0.3)
 (fill yes (thermal_gap 0.35) (thermal_bridge_width 0.4) (island_removal_mode 0))
 (polygon ${points(cornersOf(BOARD).map(onSheet))}))`;
}

const LAYERS = `(layers (0 "F.Cu" signal) (2 "B.Cu" signal) (5 "F.SilkS" user) (7 "B.SilkS" user)
 (1 "F.Mask" user) (3 "B.Mask" user) (25 "Edge.Cuts" user) (27 "Margin" user)
 (31 "F.CrtYd" user) (29 "B.CrtYd" user) (35 "F.Fab" user) (33 "B.Fab" user))
(setup (stackup (layer "F.Mask" (type "Top Solder Mask") (thickness 0.01))
 (layer "F.Cu" (type "copper") (thickness ${COPPER_MM}))
 (layer "dielectric 1" (type "core") (thickness 1.51) (material "FR4"))
 (layer "B.Cu" (type "copper") (thickness ${COPPER_MM}))
 (layer "B.Mask" (type "Bottom Solder Mask") (thickness 0.01)))
 (pad_to_mask_clearance 0.05) (tenting front back))`;

/** The pours are left unfilled, which keeps the file small. KiCad fills them on B. */
export function boardFile({ tracks, vias }: Copper): string {
  const [topLeft, , bottomRight] = cornersOf(BOARD).map(onSheet);
  return lines(
    `(kicad_pcb ${FORMAT} (general (thickness 1.6)) (paper "A4")`,
    TITLE_BLOCK,
    LAYERS,
    ["", ...NETS].map((name, number) => `(net ${number} ${quoted(name)})`),
    PLACED.map(placedFootprint),
    BOARD_SCREWS.map(screwHole),
    `(gr_rect (start ${xy(topLeft)}) (end ${xy(bottomRight)}) ${pen(0.1)} (fill no) (layer "Edge.Cuts"))`,
    PLACED.flatMap(legend),
    silkText(`BOGGLE HANDHELD CARRIER, REV ${REVISION}`, "back", [0, 58.9]),
    silkText("USB BUILD: J2 U3 R3 C4", "back", [18, 44.2]),
    silkText("OR BATTERY: J3 J4 U5 U6 R8 SW20", "back", [18, 45.9]),
    tracks.map(
      ({ net, side, from, to, width }) =>
        `(segment (start ${xy(onSheet(from))}) (end ${xy(onSheet(to))}) (width ${width}) (layer ${layer(side, "Cu")}) (net ${netNumber(net)}))`,
    ),
    vias.map(
      ({ net, at, gauge }) =>
        `(via (at ${xy(onSheet(at))}) (size ${gauge.via}) (drill ${gauge.viaDrill}) (layers "F.Cu" "B.Cu") (net ${netNumber(net)}))`,
    ),
    keepOut(cornersOf(ANTENNA)),
    BOARD_SCREWS.map(screwKeepOut),
    groundPour("front"),
    groundPour("back"),
    ")\n",
  );
}

export function footprintFiles(): Record<string, string> {
  return Object.fromEntries(
    [...Object.values(FOOTPRINTS), SCREW_HOLE].map((footprint) => [
      `${PROJECT}.pretty/${footprint.name}.kicad_mod`,
      lines(
        `(footprint "${footprint.name}" ${FORMAT}`,
        fields(footprint, "front", "REF**", footprint.name),
        drilling(footprint),
        ")\n",
      ),
    ]),
  );
}
