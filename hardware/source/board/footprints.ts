// Each kind of component's holes and outline, seen from its own side of the board.
// docs/hardware.md says how far each source could be checked.

import type { Kind } from "../circuit.js";
import {
  type Area,
  around,
  centred,
  cornersOf,
  grown,
  type Point,
  type Span,
} from "../geometry.js";

export interface Pad {
  pin: number;
  at: Point;
  drill: number;
  diameter: number;
  square?: boolean;
}

export interface Outline extends Area {
  round?: boolean;
}

/** A block of the component. The case must clear it. */
export interface Body extends Outline {
  /** Above the board. */
  height: Span;
  colour: string;
}

export interface Footprint {
  name: string;
  source: string;
  pads: Pad[];
  /** Unplated. */
  holes?: { at: Point; drill: number }[];
  /** What stands on the board itself. A breakout overhangs its neighbours. */
  seats: Outline[];
  bodies: Body[];
  silk: Point[][];
  /** Where its name is printed. */
  label: Point;
  /** Printed beside a pin, so that it goes in the right way round. */
  marks?: [text: string, at: Point][];
}

const INCH_PITCH = 2.54;
const SOCKET_HEIGHT = 8.5;
const HEADER_HEIGHT = 2.5;
const BREAKOUT_THICKNESS = 1.6;
export const COLOURS = {
  plastic: "#30343b",
  metal: "#c4c8cc",
  breakout: "#2458a8",
  plug: "#efe9d8",
};

function row(count: number, pitch: number, drill: number, diameter: number): Pad[] {
  return Array.from({ length: count }, (_, nth) => ({
    pin: nth + 1,
    at: [(nth - (count - 1) / 2) * pitch, 0],
    drill,
    diameter,
  }));
}

const keyed = (pads: Pad[]): Pad[] => pads.map((pad) => ({ ...pad, square: pad.pin === 1 }));
const closed = (area: Area): Point[] => [...cornersOf(area), cornersOf(area)[0]];
const level = (x: Span, y: number): Point[] => x.map((end) => [end, y]);
const upright = (x: number, y: Span): Point[] => y.map((end) => [x, end]);
const disc = (diameter: number): Outline => ({ ...centred(diameter, diameter), round: true });

function ring(diameter: number): Point[] {
  return Array.from({ length: 25 }, (_, nth) => [
    (diameter / 2) * Math.cos((nth * Math.PI) / 12),
    (diameter / 2) * Math.sin((nth * Math.PI) / 12),
  ]);
}

/** Anticlockwise from the bottom left, with the notch on the left. */
function twoRows(count: number, spacing: number, drill: number): Pad[] {
  const half = row(count / 2, INCH_PITCH, drill, 1.6);
  return keyed([
    ...half.map((pad): Pad => ({ ...pad, at: [pad.at[0], spacing / 2] })),
    ...half.map((pad): Pad => ({
      ...pad,
      pin: pad.pin + count / 2,
      at: [-pad.at[0], -spacing / 2],
    })),
  ]);
}

function dip(count: number, length: number): Footprint {
  const { x } = centred(length, 0);
  const notch: Point[] = [
    [x[0], -1],
    [x[0] + 1, 0],
    [x[0], 1],
  ];
  return {
    name: `DIP-${count}`,
    source: "JEDEC MS-001, 7.62 mm rows",
    pads: twoRows(count, 7.62, 0.8),
    seats: [centred(length, 9.2)],
    bodies: [{ ...centred(length, 8.3), height: [0, 5.4], colour: COLOURS.plastic }],
    silk: [closed(centred(length, 5.2)), notch],
    label: [0.5, 0],
  };
}

function axial(name: string, source: string, drill: number, thickness: number): Footprint {
  return {
    name,
    source,
    pads: row(2, 10.16, drill, 1.7),
    seats: [centred(11.9, thickness)],
    bodies: [{ ...centred(10.8, thickness), height: [0, thickness + 0.3], colour: "#c9a56a" }],
    silk: [-1, 1].map((side) => level(around(0, 7), side * 1.1)),
    label: [0, 0],
  };
}

/** The height includes the plug, and room for its wires to bend. */
function xhHeader(count: number): Footprint {
  const pads = keyed(row(count, 2.5, 1, 1.7));
  const seat: Area = { x: around(0, (count - 1) * 2.5 + 4.9), y: [-2.35, 3.4] };
  return {
    name: `JST-B${count}B-XH-A`,
    source: "JST XH series",
    pads,
    seats: [seat],
    bodies: [{ ...seat, height: [0, 14], colour: COLOURS.plug }],
    silk: [closed(seat)],
    label: [0, 4.4],
  };
}

/** An Adafruit breakout that lies above its one row of pins, components up. */
function breakout(width: number, underside: number, partsHeight: number): Body[] {
  const area: Area = { x: around(0, width), y: [-15.24, INCH_PITCH] };
  const top = underside + BREAKOUT_THICKNESS;
  return [
    { ...area, height: [underside, top], colour: COLOURS.breakout },
    { ...grown(area, -0.3), height: [top, top + partsHeight], colour: COLOURS.breakout },
  ];
}

function devKit(): Footprint {
  const sockets = [-12.7, 12.7].map((y) => centred(48.8, INCH_PITCH, [0, y]));
  const underside = SOCKET_HEIGHT + HEADER_HEIGHT;
  const top = underside + BREAKOUT_THICKNESS;
  return {
    name: "ESP32-DevKitC",
    source: "Espressif's own KiCad library and ESP32-DevKitC V4 guide",
    pads: twoRows(38, 25.4, 1),
    seats: sockets,
    bodies: [
      ...sockets.map((area): Body => ({
        ...area,
        height: [0, underside],
        colour: COLOURS.plastic,
      })),
      { ...centred(48.2, 27.9), height: [underside, top], colour: COLOURS.plastic },
      { x: [-30.1, -4.5], y: around(0, 18), height: [top, top + 3.3], colour: COLOURS.metal },
      { x: [-4.5, 24.1], y: around(0, 22), height: [top, top + 2.5], colour: COLOURS.plastic },
      { x: [19, 25], y: around(0, 8), height: [top, top + 3], colour: COLOURS.metal },
    ],
    silk: [],
    label: [4, 0],
    marks: [
      ["3V3", [-24.9, 12.2]],
      ["5V", [22.9, 10.6]],
      ["USB END", [22.9, -7.2]],
      ["ANTENNA", [-26, 0]],
    ],
  };
}

/** The legs that are 12.5 mm apart are joined inside. */
function key(): Footprint {
  const legs = cornersOf(centred(12.5, 5));
  return {
    name: "Omron-B3F-4000",
    source: "Omron B3F, 12 x 12 mm, flat plunger",
    pads: legs.map((at) => ({ pin: at[1] < 0 ? 1 : 2, at, drill: 1.2, diameter: 2 })),
    holes: [-4.5, 4.5].map((y) => ({ at: [0, y], drill: 1.8 })),
    seats: [centred(14.5, 12)],
    bodies: [
      { ...centred(12, 12), height: [0, 3.5], colour: COLOURS.plastic },
      { ...disc(7.1), height: [3.5, 4.3], colour: COLOURS.plug },
    ],
    silk: [-6, 6].map((y) => level(around(0, 12), y)),
    label: [0, 0],
  };
}

const polarity = (x: number): Footprint["marks"] => [
  ["+", [-x, 0]],
  ["-", [x, 0]],
];

const diode = axial("DO-41", "JEDEC DO-41", 1.1, 2.7);
const sensorSocket = centred(15.7, INCH_PITCH);
const boostHeader = centred(10.2, INCH_PITCH);
/** It may be fitted either way round, to suit the cell's plug. */
const cellSeat = centred(5.9, 5.6);
const mainSwitchSeat = centred(12.7, 6.6);

export const FOOTPRINTS: Record<Kind, Footprint> = {
  devKit: devKit(),
  key: key(),
  shifter: dip(14, 19.7),
  powerSwitch: dip(8, 10.2),
  resistor: axial("Resistor-0207", "Size 0207, a quarter watt", 0.8, 2.4),
  diode: { ...diode, pads: keyed(diode.pads), marks: [["BAND", [-3.2, 2.2]]] },
  displayHeader: {
    ...xhHeader(5),
    label: [0, 7.4],
    marks: [
      ["5V", [-8.8, 0]],
      ["CLK", [9.2, 0]],
    ],
  },
  supplyHeader: { ...xhHeader(2), marks: polarity(4.7) },
  cellHeader: {
    name: "JST-B2B-PH-K",
    source: "JST PH series",
    pads: keyed(row(2, 2, 0.8, 1.4)),
    seats: [cellSeat],
    bodies: [{ ...cellSeat, height: [0, 12], colour: COLOURS.plug }],
    silk: [closed(cellSeat)],
    label: [0, 4],
    marks: polarity(3.9),
  },
  sensor: {
    name: "Adafruit-2809",
    source: "Adafruit's board files for 2809 (LIS3DH, STEMMA QT) and 3886 (MPU-6050)",
    pads: keyed(row(6, INCH_PITCH, 1, 1.6)),
    seats: [sensorSocket],
    bodies: [
      { ...sensorSocket, height: [0, SOCKET_HEIGHT + HEADER_HEIGHT], colour: COLOURS.plastic },
      ...breakout(25.4, SOCKET_HEIGHT + HEADER_HEIGHT, 3),
    ],
    silk: [closed(sensorSocket)],
    label: [0, -2.4],
    marks: [
      ["VIN", [-5.9, 2.3]],
      ["INT", [5.9, 2.3]],
    ],
  },
  boost: {
    name: "Adafruit-4654",
    source: "Adafruit's board file for 4654",
    pads: keyed(row(4, INCH_PITCH, 1, 1.6)),
    seats: [boostHeader],
    bodies: [
      { ...boostHeader, height: [0, HEADER_HEIGHT], colour: COLOURS.plastic },
      ...breakout(11.43, HEADER_HEIGHT, 4.5),
    ],
    silk: [closed(boostHeader)],
    label: [0, -2.4],
    marks: [
      ["VIN", [-3.8, 2.3]],
      ["EN", [3.8, 2.3]],
    ],
  },
  mainSwitch: {
    name: "CK-1101M2S3CQE2",
    source: "C&K 1000 series",
    pads: row(3, 4.7, 1.85, 2.8),
    seats: [mainSwitchSeat],
    bodies: [
      { ...mainSwitchSeat, height: [0, 6.4], colour: "#a32a2a" },
      // The lever, over all of its travel.
      { ...centred(7.5, 4), height: [6.4, 11.5], colour: COLOURS.plastic },
    ],
    silk: [closed(grown(mainSwitchSeat, 0.15))],
    label: [0, -4.5],
  },
  ceramic: {
    name: "Ceramic-2.5",
    source: "Vishay K series, size 15",
    pads: row(2, 2.5, 0.8, 1.5),
    seats: [centred(4, 2.4)],
    bodies: [{ ...centred(4, 2.6), height: [0, 6.5], colour: "#d9a441" }],
    silk: [-1, 1].map((side) => level(around(0, 4), side * 1.1)),
    label: [0, 2.1],
  },
  electrolytic: {
    name: "Electrolytic-5x11",
    source: "Panasonic FR series, 5 x 11 mm",
    pads: keyed(row(2, 2, 0.8, 1.4)),
    seats: [disc(5.5)],
    bodies: [{ ...disc(5.5), height: [0, 12.5], colour: COLOURS.plastic }],
    silk: [ring(5.3), upright(2.1, around(0, 3))],
    label: [0, 3.7],
    marks: [["+", [-3.6, 0]]],
  },
  piezo: {
    name: "TDK-PS1240P02BT",
    source: "TDK PS series",
    pads: row(2, 5, 0.9, 1.7),
    seats: [disc(12.2)],
    bodies: [{ ...disc(12.2), height: [0, 6.5], colour: COLOURS.plastic }],
    silk: [ring(12.2)],
    label: [0, 2.4],
  },
};
