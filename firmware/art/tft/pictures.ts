// The touch board's tiles, characters and buttons as pixels. This runs on the desktop.

import { Glyph, Mark } from "../formats.js";
import { Buttons, Colour, Layout, Tile } from "./formats.js";
import { ICONS } from "./icons.js";
import { blankShades, drawOutline, inkedWidth, type Pen, type Shades } from "./strokes.js";
import { CAPITAL_UNITS, SMALL_U, TYPEFACE } from "./typeface.js";

export interface Picture {
  face: Colour;
  ink: Colour;
  shades: Shades;
}

const capitalPen = (heightPixels: number, widthPixels: number): Pen => ({
  scale: (heightPixels - widthPixels) / CAPITAL_UNITS,
  widthPixels,
});

const CUBE_PEN = capitalPen(32, 5.6);
const SMALL_CUBE_PEN = capitalPen(26, 4.8);
const STRIP_PEN = capitalPen(22, 3.6);
const BUTTON_PEN = capitalPen(12, 2.3);
const ICON_PEN: Pen = { scale: 1.2, widthPixels: 3.2 };
const UNDERLINE_PEN: Pen = { scale: 1, widthPixels: 2 };
const SPACE_PIXELS = 7;
const CORNER_PIXELS = 9;
/** The darker foot that gives a tile its depth. */
const LIP_PIXELS = 3;

const INKS: Record<number, Colour> = {
  [Glyph.Tick]: Colour.Green,
  [Glyph.Cross]: Colour.Red,
  [Glyph.Crown]: Colour.Amber,
};

/** As Espruino mixes them. `amount` is the ink's, out of 256. */
function blend(ink: number, ground: number, amount: number): number {
  return [0xf800, 0x07e0, 0x001f].reduce(
    (colour, mask) =>
      colour | ((((ground & mask) * (256 - amount) + (ink & mask) * amount) >> 8) & mask),
    0,
  );
}

/** The colour of each shade, as Espruino gives them to a font. */
export function shadePalette(ink: number, ground: number): number[] {
  return [0, 85, 170, 256].map((amount) => blend(ink, ground, amount));
}

/** Side by side, in the middle of the picture's width. */
function drawCentred(shades: Shades, outlines: string[], pen: Pen, top: number, gap = 2): void {
  const widths = outlines.map((outline) => inkedWidth(outline, pen));
  let left = Math.round((shades.width - widths.reduce((sum, width) => sum + gap + width)) / 2);
  outlines.forEach((outline, nth) => {
    drawOutline(shades, outline, pen, left, top);
    left += Math.round(widths[nth] + gap);
  });
}

const outlinesOf = (text: string): string[] => [...text].map((character) => TYPEFACE[character]);

function shadesOf(glyph: Glyph): Shades {
  const shades = blankShades(Tile.Size, Tile.GlyphRows);
  const letter = glyph >= Glyph.A && glyph < Glyph.OwnLetters && String.fromCharCode(64 + glyph);
  if (letter === "Q") drawCentred(shades, [TYPEFACE.Q, SMALL_U], SMALL_CUBE_PEN, 3);
  else if (letter) drawCentred(shades, outlinesOf(letter), CUBE_PEN, 0);
  else if (glyph >= Glyph.Numbered) {
    drawCentred(shades, outlinesOf(`${glyph - Glyph.Numbered + 1}`), STRIP_PEN, 5);
  } else if (glyph >= Glyph.FaceDown) {
    if (!ICONS[glyph]) throw new Error(`Glyph ${glyph} has no outline in art/tft/icons.ts.`);
    drawCentred(shades, [ICONS[glyph]], ICON_PEN, 0);
  } else if (glyph >= Glyph.Digit0)
    drawCentred(shades, outlinesOf(`${glyph - Glyph.Digit0}`), CUBE_PEN, 0);
  // To be told apart from any side of the table.
  if (letter && "MWNZ".includes(letter)) drawCentred(shades, ["0 0 20 0"], UNDERLINE_PEN, 34);
  return shades;
}

function coloursOf(glyph: Glyph): { face: Colour; ink: Colour } {
  if (glyph === Glyph.FaceDown) return { face: Colour.Blue, ink: Colour.Sky };
  if (!glyph || (glyph >= Glyph.Tumbling && glyph < Glyph.Tick)) {
    return { face: Colour.Slot, ink: Colour.Ivory };
  }
  if (glyph < Glyph.Digit0) return { face: Colour.Ivory, ink: Colour.Ink };
  return { face: Colour.Slate, ink: INKS[glyph] ?? Colour.White };
}

/** Indexed by `Glyph`, without their tops and bottoms. A lit one shares its shades with the plain one. */
export function tilePictures(): Picture[] {
  const plain = Array.from({ length: Glyph.Lit }, (_, glyph) => ({
    ...coloursOf(glyph),
    shades: shadesOf(glyph),
  }));
  return [
    ...plain,
    ...plain.map(({ shades }) => ({ face: Colour.Amber, ink: Colour.Ink, shades })),
  ];
}

/** From 0 to 1: how much of a pixel a box with round corners covers. */
function boxCover(x: number, y: number, width: number, height: number): number {
  const beyond = (at: number, length: number): number =>
    Math.max(0, Math.abs(at + 0.5 - length / 2) - length / 2 + CORNER_PIXELS);
  const distance = Math.sqrt(beyond(x, width) ** 2 + beyond(y, height) ** 2);
  return Math.max(0, Math.min(1, CORNER_PIXELS + 0.5 - distance));
}

/** A tile or a button with nothing on it, row by row. */
export function bareCap(face: Colour, width: number, height: number): Uint16Array {
  const lip = face === Colour.Slot ? face : blend(face, Colour.Night, 160);
  return Uint16Array.from({ length: width * height }, (_, pixel) => {
    const cover = (rows: number): number =>
      Math.round(256 * boxCover(pixel % width, Math.floor(pixel / width), width, rows));
    return blend(face, blend(lip, Colour.Night, cover(height)), cover(height - LIP_PIXELS));
  });
}

/** Each starts with a bare column, since Espruino skips one that starts on a canvas's last. */
export function stripCharacters(): Map<string, Shades> {
  const characters = new Map([[" ", blankShades(SPACE_PIXELS, Layout.TextHeight)]]);
  for (const [character, outline] of Object.entries(TYPEFACE)) {
    const shades = blankShades(Math.round(inkedWidth(outline, STRIP_PEN)) + 3, Layout.TextHeight);
    drawOutline(shades, outline, STRIP_PEN, 1, 0);
    characters.set(character, shades);
  }
  return characters;
}

/** From the left. Each has the mark by which the strip names it. */
const BUTTONS = [
  { mark: "<", name: "BACK", face: Colour.Slate, ink: Colour.White },
  { mark: Mark.Play, name: "START", face: Colour.Amber, ink: Colour.Ink },
  { mark: Mark.Enter, name: "ENTER", face: Colour.Green, ink: Colour.Ink },
];

/** The three side by side, as wide as the screen, row by row. */
export function buttonRow(): Uint16Array {
  const row = new Uint16Array(Layout.Width * Buttons.Rows).fill(Colour.Night);
  BUTTONS.forEach(({ mark, name, face, ink }, nth) => {
    const shades = blankShades(Layout.ButtonWidth, Buttons.Rows);
    drawCentred(shades, outlinesOf(mark), BUTTON_PEN, 3);
    drawCentred(shades, outlinesOf(name), BUTTON_PEN, 17);
    bareCap(face, shades.width, shades.height).forEach((bare, pixel) => {
      const [x, y] = [pixel % shades.width, Math.floor(pixel / shades.width)];
      const at = y * Layout.Width + nth * Layout.ButtonPitch + Layout.Inset + x;
      row[at] = shadePalette(ink, bare)[shades.values[pixel]];
    });
  });
  return row;
}
