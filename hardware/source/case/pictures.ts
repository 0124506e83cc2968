// The guide's pictures, drawn from the solids that are checked and printed.

import { Glyph } from "../../../firmware/art/formats.js";
import { cellGlyphs, type Columns, stripFont } from "../../../firmware/art/sheets.js";
import { dotsOf } from "../dots.js";
import { HARNESS } from "../harness.js";
import { middleOf, type Point } from "../geometry.js";
import { BOARD_TOP, DEPTH, MODULE, MODULE_AREAS, SKIN } from "../layout.js";
import { assembly, type Item, type Piece } from "./assembly.js";
import { type Picture, render, type Vector } from "./render.js";
import { line, post, prism, union } from "./solids.js";

const ITEMS = assembly("battery").filter(({ group }) => group !== "plugs");
const named = (pattern: RegExp): Item[] => ITEMS.filter(({ name }) => pattern.test(name));
const piecesOf = (items: Item[]): Piece[] => items.flatMap(({ pieces }) => pieces);
const CARRIER = ITEMS.filter(({ group }) => group === "carrier");

function litLeds(): Piece {
  const [glyphs, font] = [cellGlyphs(), stripFont()];
  const letters = (word: string): Columns =>
    [...word].flatMap((letter) => glyphs[Glyph.A + letter.charCodeAt(0) - "A".charCodeAt(0)]);
  const shown: Record<keyof typeof MODULE_AREAS, Columns> = {
    strip: [..."PLAY"].flatMap((letter) => font.get(letter) ?? []),
    row1: letters("TPAE"),
    row2: letters("ELYO"),
    row3: letters("HRIT"),
    row4: letters("GSDE"),
  };
  const pitch = MODULE.block / 8;
  const leds = Object.entries(MODULE_AREAS).flatMap(([place, { x, y }]) =>
    dotsOf(shown[place as keyof typeof shown]).map(([across, down]): Point => [
      x[0] + (across + 0.5) * pitch,
      y[0] + (down + 0.5) * pitch,
    ]),
  );
  return { solid: union(leds.map((at) => post(at, 3.3, [SKIN - 0.05, SKIN]))), colour: "#ff5533" };
}

type Caption = [text: string, target: Vector];

/** Each caption goes in the margin on its target's side. */
function captioned({ png, width, height, pixelOf }: Picture, captions: Caption[]): string {
  const margin = 190;
  const nextFreeY = [0, 0];
  const marks = captions
    .map(([text, target]) => ({ text, at: pixelOf(target) }))
    .sort((a, b) => a.at[1] - b.at[1])
    .map(({ text, at: [x, y] }) => {
      const side = x < width / 2 ? 0 : 1;
      const [edge, textY] = [side * width, Math.max(y, nextFreeY[side])];
      nextFreeY[side] = textY + 24;
      return `<path d="M${edge} ${textY}L${x} ${y}" stroke="#e07000"/><circle cx="${x}" cy="${y}" r="3.5" fill="#ff9020"/>
<text x="${edge + (side ? 6 : -6)}" y="${textY + 5}" text-anchor="${side ? "start" : "end"}">${text}</text>`;
    });
  const fullWidth = width + 2 * margin;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${fullWidth}" height="${height}" viewBox="${-margin} 0 ${fullWidth} ${height}" font-family="sans-serif" font-size="15">
<rect x="${-margin}" width="${fullWidth}" height="${height}" fill="#fff"/>
<image width="${width}" height="${height}" href="data:image/png;base64,${Buffer.from(png).toString("base64")}"/>
${marks.join("\n")}
</svg>\n`;
}

function whole(): Uint8Array {
  return render([...piecesOf(ITEMS), litLeds()], { spin: -24, tilt: 42, pixelsPerMm: 3.4 }).png;
}

function exploded(): string {
  // Each with how far it is pulled along y and z, and a point on it.
  const layers: [caption: string, items: Item[], y: number, z: number, point: Vector][] = [
    ["frame", named(/^frame/), 0, -150, [-68, 60, 0]],
    ["deck", named(/^deck/), 25, -150, [62, 215, 0]],
    ["window sheet and film", named(/^window/), 0, -85, [-55, 150, SKIN]],
    ["19 caps", named(/^cap/), 25, -90, [50, BOARD_TOP + 52, -2]],
    ["strip", named(/^module strip/), 0, -20, [-58, 20, 3]],
    ["rows 1 to 4", named(/^module row/), 0, -20, [-58, 150, 3]],
    ["carrier board", CARRIER, 25, -40, [62, BOARD_TOP + 55, 11]],
    ["4 screws", named(/^board screw/), 25, -5, [50, BOARD_TOP + 41, 14]],
    ["cell-lid, 2 screws", named(/lid/), 0, 48, [-20, 110, 19]],
    ["cell", named(/^cell$/), 0, 78, [10, 154, 22]],
    ["socket-clamp, 2 screws", named(/clamp/), 0, 70, [8, 228, 20]],
    ["charger or breakout", named(/^supply/), 0, 88, [4, 226, 23]],
    ["back-top", named(/^back-top/), -12, 110, [-70, 30, 20]],
    ["back-main", named(/^back-main/), 0, 110, [60, 233, 24]],
    ["12 screws", named(/^case screw/), 0, 145, [-68, 224, 21]],
  ];
  const pieces = layers.flatMap(([, items, y, z]) =>
    piecesOf(items).map(({ solid, colour }) => ({ solid: solid.translate(0, y, z), colour })),
  );
  return captioned(
    render(pieces, { spin: -38, tilt: 62, pixelsPerMm: 2.2 }),
    layers.map(([text, , y, z, point]) => [text, [point[0], point[1] + y, point[2] + z]]),
  );
}

/** The front, face down, as it is wired. */
function inside(): string {
  const wires = HARNESS.map(({ path, colour }, nth) => ({
    solid: prism(line(path, 2), [28 + nth / 4, 29 + nth / 4]),
    colour,
  }));
  const pieces = [
    ...piecesOf([...named(/^(frame|deck|module|board screw)/), ...CARRIER]),
    ...wires,
  ];
  const at = (reference: string): Vector => {
    const { min, max } = named(new RegExp(`^${reference}$`))[0].pieces[0].solid.boundingBox();
    return [middleOf([min[0], max[0]]), middleOf([min[1], max[1]]), DEPTH.floor];
  };
  return captioned(render(pieces, { spin: 180, tilt: 180, pixelsPerMm: 3 }), [
    ...Object.entries(MODULE_AREAS).flatMap(([place, { x, y }]): Caption[] => [
      [`${place.replace("row", "row ")}: DIN end`, [x[1], middleOf(y), 0]],
      ["DOUT end", [x[0], middleOf(y), 0]],
    ]),
    ["J3, cell", at("J3")],
    ["J4, charger", at("J4")],
    ["J1, display", at("J1")],
    ["U6, display's boost", at("U6")],
    ["U4, accelerometer", at("U4")],
    ["U1, DevKit", at("U1")],
  ]);
}

/** By their names in docs/. */
export function pictures(): Record<string, Uint8Array | string> {
  return { "handheld.png": whole(), "exploded.svg": exploded(), "inside.svg": inside() };
}
