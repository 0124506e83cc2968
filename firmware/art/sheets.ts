// Reads the drawn sheets as pixels. This runs on the desktop, never on the board.

import { DIGITS, LETTERS, MENU_ICONS, SYMBOLS } from "./cell-glyphs.js";
import { Glyph } from "./formats.js";
import { STRIP_FONT } from "./strip-font.js";

/** A byte a column, the top pixel in the high bit. */
export type Columns = number[];

/** The strip's top row stays dark, and so does the one above the sand. */
const FONT_TOP_ROW = 1;

/** It lights more LEDs than any letter, so the current limit holds for whichever takes its place. */
const CHEQUER = [0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55, 0xaa, 0x55];

export function readSheet(sheet: string, topRow: number): Columns[] {
  return sheet
    .trim()
    .split("\n\n")
    .flatMap((band) => {
      const rows = band.split("\n").map((row) => row.split(" "));
      return rows[0].map((top, picture) =>
        [...top].map((_, x) =>
          rows.reduce(
            (byte, row, y) => byte | (row[picture][x] === "#" ? 128 >> (topRow + y) : 0),
            0,
          ),
        ),
      );
    });
}

/** Each character's columns, with the dark one that follows it. */
export function stripFont(): Map<string, Columns> {
  return new Map(
    STRIP_FONT.flatMap(([characters, sheet]) =>
      readSheet(sheet, FONT_TOP_ROW).map(
        (columns, index) => [characters[index], [...columns, 0]] as const,
      ),
    ),
  );
}

function numberedGlyphs(): Columns[] {
  const font = stripFont();
  return Array.from({ length: 16 }, (_, cell) => {
    const columns = [...String(cell + 1)].flatMap((digit) => font.get(digit) ?? []);
    return columns.length < 8 ? [0, 0, ...columns, 0, 0] : columns;
  });
}

/** For where brightness is hard to judge. With no gaps between the blocks, any more would clutter. */
export function withDot(columns: Columns): Columns {
  return [...columns.slice(0, 7), columns[7] ^ 1];
}

/** Indexed by `Glyph`. */
export function cellGlyphs(): Columns[] {
  const drawn = [DIGITS, SYMBOLS, MENU_ICONS].flatMap((sheet) => readSheet(sheet, 0));
  const plain = [
    new Array<number>(8).fill(0),
    ...readSheet(LETTERS, 0),
    ...new Array<Columns>(Glyph.Digit0 - Glyph.OwnLetters).fill(CHEQUER),
    ...drawn,
    ...numberedGlyphs(),
  ];
  if (plain.length !== Glyph.Lit) {
    throw new Error(`${plain.length} glyphs are drawn, and Glyph names ${Glyph.Lit}.`);
  }
  return [...plain, ...plain.map(withDot)];
}
