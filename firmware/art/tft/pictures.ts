// The touch board's characters, tiles and links as pixels. This runs on the desktop.

import { Cap, Colour, Face, Link, Pen, Tray } from "./formats.js";
import { blankShades, drawOutline, inkedWidth, type Nib, type Shades } from "./strokes.js";
import { CAPITAL_UNITS, outlineOf, spacedCapital } from "./typeface.js";

export type FontRows = Pen.Small | Pen.Large | Cap.GlyphRows;

const nibFor = (capitalPixels: number, widthPixels: number): Nib => ({
  scale: (capitalPixels - widthPixels) / CAPITAL_UNITS,
  widthPixels,
});

const TEXT_STYLES = {
  [Pen.Small]: { nib: nibFor(11, 1.5), top: 2, gap: 1, space: 4 },
  [Pen.Large]: { nib: nibFor(17, 2.4), top: 3, gap: 2, space: 6 },
};
const CUBE_NIB = nibFor(24, 4.1);
const QU_NIB = nibFor(20, 3.4);
const UNDERLINE_NIB: Nib = { scale: 1, widthPixels: 2 };
/** Lower, to leave room for a mark above or below. */
const OWN_CAPITALS = {
  [Pen.Large]: { nib: nibFor(14, 2.2), top: 6, gap: 2 },
  [Cap.GlyphRows]: { nib: nibFor(19, 3.4), top: 8, gap: 0 },
};
const BITS_PER_SHADE = 2;
const CORNER_PIXELS = 7;
const LINK_PIXELS = 8;

export const FACES: Record<Exclude<Face, Face.Count>, { colour: Colour; ink: Colour }> = {
  [Face.Slate]: { colour: Colour.Slate, ink: Colour.White },
  [Face.Amber]: { colour: Colour.Amber, ink: Colour.Ink },
  [Face.Green]: { colour: Colour.Green, ink: Colour.Ink },
  [Face.Ivory]: { colour: Colour.Ivory, ink: Colour.Ink },
  [Face.Red]: { colour: Colour.Red, ink: Colour.Ink },
  [Face.Blue]: { colour: Colour.Blue, ink: Colour.Sky },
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

function requireOutline(character: string): string {
  const outline = outlineOf(character);
  if (!outline) throw new Error(`"${character}" has no outline in firmware/art/tft/typeface.ts.`);
  return outline;
}

/** It starts with a bare column, since Espruino skips a character that starts on a canvas's last. */
export function textCharacter(character: string, pen: Pen.Small | Pen.Large): Shades {
  const { nib, top, gap, space } = TEXT_STYLES[pen];
  if (character === " ") return blankShades(space, pen);
  // So that a clock does not jiggle.
  const widthOf = (each: string): number => Math.ceil(inkedWidth(requireOutline(each), nib) - 0.3);
  const width = widthOf(/\d/.test(character) ? "4" : character);
  const shades = blankShades(width + gap, pen);
  drawOutline(shades, requireOutline(character), nib, 1 + ((width - widthOf(character)) >> 1), top);
  return shades;
}

/** A small letter stands for a cube's face. */
export function tileCharacter(character: string): Shades {
  const [nib, top] = character === "q" ? [QU_NIB, 3] : [CUBE_NIB, 2];
  const outlines = [...(character === "q" ? "Qu" : character.toUpperCase())].map(requireOutline);
  const widths = outlines.map((outline) => Math.ceil(inkedWidth(outline, nib)));
  const shades = blankShades(widths[0] + (widths[1] ? widths[1] + 1 : 0), Cap.GlyphRows);
  // To be told apart from any side of the table.
  const isUnderlined = "mwnz".includes(character);
  outlines.forEach((outline, nth) =>
    drawOutline(shades, outline, nib, nth && widths[0] + 1, isUnderlined ? 0 : top),
  );
  if (isUnderlined) drawOutline(shades, `0 0 ${shades.width - 2} 0`, UNDERLINE_NIB, 0, 26);
  return shades;
}

/** A language's own letter, as words have it: small in a list, and otherwise a capital. */
export function ownCharacter(letter: string, rows: FontRows): Shades {
  if (rows === Pen.Small) return textCharacter(letter, rows);
  const { nib, top, gap } = OWN_CAPITALS[rows];
  const outline = spacedCapital(letter);
  const shades = blankShades(Math.ceil(inkedWidth(outline, nib)) + gap, rows);
  const isMarkedBelow = /[\u0326-\u0328]/.test(letter.normalize("NFD"));
  drawOutline(shades, outline, nib, gap >> 1, isMarkedBelow ? top / 2 : top);
  return shades;
}

/** Column by column, four shades to a byte, the first in the high bits. */
export function packColumns({ width, height, values }: Shades): number[] {
  const bytes = new Array<number>((width * height) / 4).fill(0);
  values.forEach((shade, pixel) => {
    const place = (pixel % width) * height + Math.floor(pixel / width);
    bytes[place >> 2] |= shade << (6 - BITS_PER_SHADE * (place & 3));
  });
  return bytes;
}

const share = (pixels: number): number => Math.max(0, Math.min(1, pixels + 0.5));

/** From 0 to 1: how much of a pixel a square with round corners covers. */
function squareCover(x: number, y: number, size: number): number {
  const beyond = (at: number): number =>
    Math.max(0, Math.abs(at + 0.5 - size / 2) - size / 2 + CORNER_PIXELS);
  return share(CORNER_PIXELS - Math.hypot(beyond(x), beyond(y)));
}

function byColumns(
  columns: number,
  rows: number,
  colour: Colour,
  cover: (x: number, y: number) => number,
): number[] {
  return Array.from({ length: columns * rows }, (_, pixel) =>
    blend(colour, Colour.Night, Math.round(256 * cover(Math.floor(pixel / rows), pixel % rows))),
  );
}

/** The left end and then the right. */
export function capsOf(colour: Colour, rows: number): number[] {
  return [0, rows - Cap.Columns].flatMap((left) =>
    byColumns(Cap.Columns, rows, colour, (x, y) => squareCover(left + x, y, rows)),
  );
}

/** Where the line leaves a lit tile, in one of `Link`'s directions. */
export function linkPixels(direction: number): number[] {
  const [across, down] = [(direction % 3) - 1, Math.floor(direction / 3) - 1];
  return byColumns(Link.Size, Link.Size, Colour.Amber, (column, row) => {
    if (direction === Link.Bare) return 0;
    const x = Link.Middle + Link.Step * across + column;
    const y = Link.Middle + Link.Step * down + row;
    const middle = Tray.Pitch / 2 - Tray.Inset - 0.5;
    const aside = Math.abs((x - middle) * down - (y - middle) * across) / Math.hypot(across, down);
    return Math.max(squareCover(x, y, Pen.Tile), share(LINK_PIXELS / 2 - aside));
  });
}
