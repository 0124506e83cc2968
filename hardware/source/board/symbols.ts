// The schematic's symbols, in steps of its 2.54 mm grid, with y down.

import { type Kind, PIN_NAMES } from "../circuit.js";
import { centred, cornersOf, type Point } from "../geometry.js";
import { lines, points, quoted, xy } from "./s-expression.js";

export const GRID_MM = 2.54;

export interface SymbolPin {
  number: number;
  name: string;
  /** Its free end. */
  at: Point;
  /** Away from the symbol. */
  outward: Point;
  type: string;
}

export interface SchematicSymbol {
  pins: SymbolPin[];
  strokes: Point[][];
  /** A box names and numbers its pins. */
  isBox?: boolean;
}

const LEFT: Point = [-1, 0];
const RIGHT: Point = [1, 0];

/** A line through "x,y x,y ...". */
const through = (...paths: string[]): Point[][] =>
  paths.map((path) => path.split(" ").map((pair) => pair.split(",").map(Number) as Point));

/** `left` and `right` are pin numbers from the top, with 0 for a gap. `types` is by pin name. */
function box(
  kind: Kind,
  width: number,
  [left, right]: number[][],
  types: Record<string, RegExp> = {},
): SchematicSymbol {
  const column = (numbers: number[], x: number, outward: Point): SymbolPin[] =>
    numbers.flatMap((number, row) => {
      if (!number) return [];
      const name = PIN_NAMES[kind][number - 1];
      const type = Object.keys(types).find((it) => types[it].test(name)) ?? "passive";
      return { number, name, at: [x, row], outward, type };
    });
  const corners = cornersOf({ x: [1, width - 1], y: [-1, Math.max(left.length, right.length)] });
  return {
    pins: [...column(left, 0, LEFT), ...column(right, width, RIGHT)],
    strokes: [[...corners, corners[0]]],
    isBox: true,
  };
}

function pin(kind: Kind, number: number, at: Point): SymbolPin {
  const outward = at[0] < 0 ? LEFT : RIGHT;
  return { number, name: PIN_NAMES[kind][number - 1], at, outward, type: "passive" };
}

function twoPins(kind: Kind, strokes: Point[][]): SchematicSymbol {
  return { pins: [pin(kind, 1, [-2, 0]), pin(kind, 2, [2, 0])], strokes };
}

const count = (from: number, step: number): number[] =>
  Array.from({ length: 19 }, (_, nth) => from + nth * step);
const PLATES = through("-1,0 -0.25,0", "-0.25,-0.8 -0.25,0.8", "0.25,-0.8 0.25,0.8", "0.25,0 1,0");
const RESISTOR = cornersOf(centred(2, 0.8));

export const SYMBOLS: Record<Kind, SchematicSymbol> = {
  devKit: box("devKit", 12, [count(1, 1), count(38, -1)], {
    power_out: /^3V3/,
    power_in: /^(5V|GND)/,
    input: /^IO3[4-9]/,
    bidirectional: /^IO/,
  }),
  shifter: box(
    "shifter",
    10,
    [
      [14, 0, 2, 5, 9, 0, 12, 1, 4, 10, 13, 7],
      [0, 0, 3, 6, 8, 0, 11],
    ],
    { power_in: /VCC|GND/, input: /A|OE/, tri_state: /Y/ },
  ),
  powerSwitch: box(
    "powerSwitch",
    10,
    [
      [5, 7, 0, 1, 0, 3],
      [6, 8, 0, 4, 0, 2],
    ],
    { power_in: /^(IN|GND)/, input: /EN/, open_collector: /FLG/ },
  ),
  sensor: box("sensor", 8, [[1, 2, 4, 5, 6, 0, 3], []], {
    power_in: /VIN|GND/,
    power_out: /3Vo/,
    input: /SCL/,
    bidirectional: /SDA/,
    output: /INT/,
  }),
  boost: box("boost", 10, [[1, 4, 0, 2], [3]], {
    power_in: /VIN|GND/,
    power_out: /5V/,
    input: /EN/,
  }),
  displayHeader: box("displayHeader", 7, [[1, 0, 3, 4, 5, 0, 2], []]),
  supplyHeader: box("supplyHeader", 6, [[], [1, 2]]),
  cellHeader: box("cellHeader", 6, [[], [1, 2]]),
  mainSwitch: {
    pins: [
      pin("mainSwitch", 1, [2, -1]),
      pin("mainSwitch", 2, [-2, 0]),
      pin("mainSwitch", 3, [2, 1]),
    ],
    strokes: through("-1,0 0.9,-0.8", "1,-1 1,-0.6", "1,1 1,0.6"),
  },
  key: twoPins("key", through("-1,-0.5 1,-0.5", "0,-0.5 0,-1", "-1,0 -0.7,0", "0.7,0 1,0")),
  resistor: twoPins("resistor", [[...RESISTOR, RESISTOR[0]]]),
  ceramic: twoPins("ceramic", PLATES),
  electrolytic: twoPins("electrolytic", [
    ...PLATES,
    ...through("-0.95,0.6 -0.45,0.6", "-0.7,0.35 -0.7,0.85"),
  ]),
  diode: twoPins(
    "diode",
    through(
      "-1,0 1,0",
      "-0.5,0 0.5,-0.5 0.5,0.5 -0.5,0",
      "-0.7,-0.3 -0.7,-0.5 -0.5,-0.5 -0.5,0.5 -0.3,0.5 -0.3,0.3",
    ),
  ),
  piezo: twoPins(
    "piezo",
    through(
      "-1,0 -0.5,0",
      "-0.5,-0.6 -0.5,0.6",
      "-0.25,-0.8 0.25,-0.8 0.25,0.8 -0.25,0.8 -0.25,-0.8",
      "0.5,-0.6 0.5,0.6",
      "0.5,0 1,0",
    ),
  ),
};

const supplyPin = (type: string): SymbolPin[] => [
  { number: 1, name: "~", at: [0, 0], outward: LEFT, type },
];

/** A flag tells KiCad that a net is fed, through a connector or a diode. */
export const POWER_SYMBOLS: Record<"GND" | "PWR_FLAG", SchematicSymbol> = {
  GND: { pins: supplyPin("power_in"), strokes: through("0,0 0,0.5 0.5,0.5 0,1 -0.5,0.5 0,0.5") },
  PWR_FLAG: {
    pins: supplyPin("power_out"),
    strokes: through("0,0 0,-0.5 -0.4,-0.75 0,-1 0.4,-0.75 0,-0.5"),
  },
};

export const FONT = "(font (size 1.5 1.5))";

/** KiCad draws a symbol with y up. */
const inLibrary = ([x, y]: Point): Point => [x * GRID_MM, -y * GRID_MM];

export function symbolDefinitions(prefix: string): string[] {
  return Object.entries({ ...SYMBOLS, ...POWER_SYMBOLS }).map(([name, symbol]) => {
    const isPower = name in POWER_SYMBOLS;
    const names = symbol.isBox ? "(pin_names (offset 0.8))" : "(pin_numbers hide) (pin_names hide)";
    const small = "(effects (font (size 1.2 1.2)))";
    return lines(
      `(symbol "${prefix}${name}" ${isPower ? "(power) " : ""}${names} (in_bom yes) (on_board yes)`,
      ` (property "Reference" "${isPower ? "#PWR" : "U"}" (at 0 0 0) (effects ${FONT}))`,
      ` (property "Value" "${name}" (at 0 0 0) (effects ${FONT}))`,
      ` (symbol "${name}_1_1"`,
      symbol.strokes.map(
        (stroke) =>
          `  (polyline ${points(stroke.map(inLibrary))} (stroke (width 0.254) (type default)) (fill (type ${symbol.isBox ? "background" : "none"})))`,
      ),
      symbol.pins.map(
        ({ number, name: pinName, at, outward, type }) =>
          `  (pin ${type} line (at ${xy(inLibrary(at))} ${outward === LEFT ? 0 : 180}) (length ${isPower ? 0 : GRID_MM}) (name ${quoted(pinName)} ${small}) (number "${number}" ${small}))`,
      ),
      "))",
    );
  });
}
