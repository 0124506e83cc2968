// Writes the schematic, and its library of symbols, as KiCad 9 files.

import { CIRCUIT, type Component, componentOf } from "../circuit.js";
import { cornersOf, plus, type Point, turned } from "../geometry.js";
import { FOOTPRINTS } from "./footprints.js";
import { lines, points, PROJECT, quoted, TITLE_BLOCK, uuidOf, xy } from "./s-expression.js";
import { FLAGS, type Frame, FRAMES, SPOTS, type Trunk, TRUNKS } from "./sheet.js";
import { FONT, GRID_MM, symbolDefinitions, SYMBOLS } from "./symbols.js";

interface Terminal {
  /** As "R1.2". */
  name: string;
  net: string | null;
  at: Point;
  outward: Point;
}

const SHEET_UUID = uuidOf("sheet");
const CHARACTER_WIDTH = 0.56;
const PEN = "(stroke (width 0) (type default))";
const inMm = ([x, y]: Point): Point => [x * GRID_MM, y * GRID_MM];
const at = (point: Point, degrees = 0): string => `(at ${xy(inMm(point))} ${degrees})`;
const beyond = ({ at, outward }: Terminal): Point => plus(at, outward);

const TERMINALS: Terminal[] = CIRCUIT.flatMap(({ reference, kind, nets }) => {
  const [x, y, degrees = 0] = SPOTS[reference];
  return SYMBOLS[kind].pins.map((pin) => ({
    name: `${reference}.${pin.number}`,
    net: nets[pin.number - 1],
    at: plus([x, y], turned(pin.at, degrees)),
    outward: turned(pin.outward, degrees),
  }));
});

function instance(symbol: string, reference: string, place: string, properties: string[]): string {
  return lines(
    `(symbol (lib_id "${PROJECT}:${symbol}") ${place} (unit 1) (in_bom yes) (on_board yes) (uuid "${uuidOf(reference)}")`,
    properties.map((property) => ` (property ${property})`),
    ` (instances (project "${PROJECT}" (path "/${SHEET_UUID}" (reference "${reference}") (unit 1)))))`,
  );
}

const hidden = (name: string, value: string): string =>
  `"${name}" ${quoted(value)} (at 0 0 0) (effects ${FONT} (hide yes))`;

function componentSymbol({ reference, kind, value }: Component): string {
  const [x, y, degrees = 0] = SPOTS[reference];
  const isUpright = degrees % 180 !== 0;
  // A field turns with its symbol. Centred text looks the same either way round.
  const field = (name: string, text: string, row: number): string => {
    const halfWidth = (CHARACTER_WIDTH * text.length) / 2;
    const spot: Point = SYMBOLS[kind].isBox
      ? [x + 1 + halfWidth, y - 2.8 + row]
      : isUpright
        ? [x + 1.4 + halfWidth, y - 0.5 + row]
        : [x, y - 2.7 + row];
    return `"${name}" ${quoted(text)} ${at(spot, isUpright ? 90 : 0)} (effects ${FONT})`;
  };
  return instance(kind, reference, at([x, y], degrees), [
    field("Reference", reference, 0),
    field("Value", value, 1),
    hidden("Footprint", `${PROJECT}:${FOOTPRINTS[kind].name}`),
  ]);
}

function powerSymbol(name: string, point: Point): string {
  const reference = `#${name === "GND" ? "PWR" : "FLG"}${point[0] * 1000 + point[1]}`;
  const properties = [hidden("Reference", reference), hidden("Value", name)];
  return instance(name, reference, at(point), properties);
}

function label(net: string, point: Point, readsLeft = false): string {
  const justify = `(justify ${readsLeft ? "right" : "left"} bottom)`;
  return `(label "${net}" ${at(point, readsLeft ? 180 : 0)} (effects ${FONT} ${justify}))`;
}

function wires(path: Point[]): string[] {
  return path
    .slice(1)
    .map((end, nth) => [path[nth], end])
    .filter(([from, to]) => xy(from) !== xy(to))
    .map((ends) => `(wire ${points(ends.map(inMm))} ${PEN})`);
}

/** A pin that no trunk reaches is joined by its net's name. */
function stub(terminal: Terminal): string[] {
  const { net, outward, name } = terminal;
  if (!net) return [`(no_connect (at ${xy(inMm(terminal.at))}))`];
  // The DevKit's pins are too close for a ground to hang down among the labels.
  const groundLength = componentOf(name.split(".")[0]).kind === "devKit" ? 12 : 1;
  const length = net === "GND" ? groundLength : Math.ceil(CHARACTER_WIDTH * net.length) + 1;
  const end = plus(terminal.at, [outward[0] * length, outward[1]]);
  return [
    ...wires([terminal.at, end]),
    net === "GND" ? powerSymbol(net, end) : label(net, end, outward[0] > 0),
  ];
}

function trunk(line: Trunk): string[] {
  const terminals = TERMINALS.filter(({ name }) => line.pins.includes(name));
  const { net } = terminals[0];
  if (!net || terminals.length < line.pins.length || terminals.some((it) => it.net !== net)) {
    throw new Error(`The schematic joins ${line.pins.join(", ")}, and the circuit does not.`);
  }
  const foot = ([x, y]: Point): Point => ("y" in line ? [x, line.y] : [line.x, y]);
  const spurs = terminals.map((it) => [it.at, beyond(it), foot(beyond(it))]);
  const offTrunk = line.labelAt && xy(foot(line.labelAt)) !== xy(line.labelAt);
  const ends = [
    ...spurs.map(([, , end]) => end),
    ...(line.labelAt && !offTrunk ? [line.labelAt] : []),
  ];
  const stops = [...new Map(ends.map((end) => [xy(end), end])).values()].sort(
    (a, b) => a[0] - b[0] || a[1] - b[1],
  );
  const paths = [...spurs, stops];
  const wireEndsAt = (point: Point): number =>
    paths.flatMap(wires).filter((wire) => wire.includes(`(xy ${xy(inMm(point))})`)).length;
  return [
    ...paths.flatMap(wires),
    ...stops.filter((it) => wireEndsAt(it) > 2).map((it) => `(junction (at ${xy(inMm(it))}))`),
    net === "GND"
      ? powerSymbol(net, stops[stops.length - 1])
      : label(net, line.labelAt ?? stops[0]),
  ];
}

function flag([net, point]: [string, Point]): string[] {
  const end = plus(point, [2, 0]);
  return [
    powerSymbol("PWR_FLAG", point),
    ...wires([point, end]),
    net === "GND" ? powerSymbol(net, end) : label(net, end),
  ];
}

function frame(area: Frame): string[] {
  const [topLeft, , bottomRight, bottomLeft] = cornersOf(area);
  const text = (words: string, point: Point, font: string): string =>
    `(text ${quoted(words)} ${at(point)} (effects ${font} (justify left bottom)))`;
  return [
    `(rectangle (start ${xy(inMm(topLeft))}) (end ${xy(inMm(bottomRight))}) (stroke (width 0.15) (type dash)) (fill (type none)))`,
    text(area.title, plus(topLeft, [1, 2]), "(font (size 2.5 2.5) (bold yes))"),
    ...area.notes.map((note, nth) =>
      text(note, plus(bottomLeft, [1, 1.3 * (nth - area.notes.length) + 0.5]), FONT),
    ),
  ];
}

export function schematicFile(): string {
  const onTrunks = TRUNKS.flatMap(({ pins }) => pins);
  return lines(
    `(kicad_sch (version 20250114) (generator "boggle") (uuid "${SHEET_UUID}") (paper "A3")`,
    TITLE_BLOCK,
    ["(lib_symbols", ...symbolDefinitions(`${PROJECT}:`), ")"],
    FRAMES.flatMap(frame),
    CIRCUIT.map(componentSymbol),
    TRUNKS.flatMap(trunk),
    TERMINALS.filter(({ name }) => !onTrunks.includes(name)).flatMap(stub),
    Object.entries(FLAGS).flatMap(flag),
    `(sheet_instances (path "/" (page "1"))))\n`,
  );
}

export function symbolFile(): string {
  return lines(
    `(kicad_symbol_lib (version 20241209) (generator "boggle")`,
    symbolDefinitions(""),
    ")\n",
  );
}
