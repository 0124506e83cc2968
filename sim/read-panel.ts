// Reads the LEDs back as text, for transcripts and screen readers. It knows the art and nothing of
// the game, so what it reports is what the chips hold.

import { Glyph, Menu } from "../firmware/art/formats.js";
import { MARK_SYMBOLS } from "../firmware/art/marks.js";
import { drawableLetters } from "../firmware/art/own-letters.js";
import { cellGlyphs, type Columns, stripFont, withDot } from "../firmware/art/sheets.js";
import { labelOfFace } from "../firmware/core/grid.js";
import type { Panel } from "./machine.js";

export interface CellReading {
  /** A letter (`Qu` for Q), a number, an icon's name, "" if dark, or "?" for no known picture. */
  label: string;
  isLit: boolean;
}

export interface PanelReading {
  cells: CellReading[];
  /** Marks are given as ✓ ✗ ★ ☺ ♛ ▶ ↵ ∞, and a character that is cut off as …. */
  strip: string;
  /** The lit pixels of the strip's bottom row, 0 to 32. */
  sand: number;
}

const count = (from: number, length: number): string[] =>
  Array.from({ length }, (_, index) => String(from + index));

/** In the order of `Glyph`. */
const GLYPH_LABELS = [
  "",
  ...[..."abcdefghijklmnopqrstuvwxyz?????"].map(labelOfFace),
  ...count(0, 10),
  ..."hidden rolling rolling rolling yes no back up menu crown hourglass safe - solid".split(" "),
  ...[0, 25, 50, 75, 100].map((percent) => `battery ${percent}%`),
  ...Menu.Layout.split(" ").filter((name) => name !== Menu.Gap),
  ...count(1, 16),
];

const SAND_BIT = 1;

const GLYPH_OF_PICTURE = new Map(cellGlyphs().map((columns, glyph) => [columns.join(), glyph]));

const OWN_LETTERS = [...drawableLetters()].map(([letter, pictures]) => ({
  label: labelOfFace(letter),
  ...pictures,
}));

/** Widest first, as a narrow character can be the start of a wide one. */
const CHARACTERS = [
  ...stripFont(),
  ...OWN_LETTERS.map(({ label, strip }) => [label, strip] as const),
]
  .filter(([character]) => character !== " ")
  .sort(([, a], [, b]) => b.length - a.length);

function columnsOf(rows: Uint8Array): Columns {
  return Array.from({ length: 8 }, (_, x) =>
    rows.reduce((column, row, y) => column | (((row >> (7 - x)) & 1) << (7 - y)), 0),
  );
}

function readCell(rows: Uint8Array): CellReading {
  const picture = columnsOf(rows).join();
  const glyph = GLYPH_OF_PICTURE.get(picture);
  if (glyph !== undefined)
    return { label: GLYPH_LABELS[glyph % Glyph.Lit], isLit: glyph >= Glyph.Lit };
  const own = OWN_LETTERS.find(({ cell }) => [cell.join(), withDot(cell).join()].includes(picture));
  return { label: own?.label ?? "?", isLit: !!own && own.cell.join() !== picture };
}

function readText(columns: Columns): string {
  let text = "";
  for (let x = 0; x < columns.length;) {
    const match = CHARACTERS.find(
      ([, shape]) =>
        shape[0] === columns[x] && shape.every((byte, at) => byte === (columns[x + at] ?? 0)),
    );
    const isCutOff = columns[x] !== 0 && (!match || columns[x - 1] > 0);
    text += isCutOff ? "…" : match ? (MARK_SYMBOLS[match[0]] ?? match[0]) : " ";
    x += match && !isCutOff ? match[1].length : 1;
  }
  return text.replace(/…+ ?/g, "…").replace(/ +/g, " ").trim();
}

export function readPanel(panel: Panel): PanelReading {
  const columns = panel.strip.flatMap(columnsOf);
  return {
    cells: panel.cells.map(readCell),
    strip: readText(columns.map((column) => column & ~SAND_BIT)),
    sand: columns.filter((column) => column & SAND_BIT).length,
  };
}

const SHORT_LABELS: Record<string, string> = { "": "·", hidden: "□", crown: "♛" };

/** One line: the cells row by row, inverted ones in brackets, and then the strip. */
export function describePanel(panel: Panel): string {
  const { cells, strip } = readPanel(panel);
  const labels = cells.map(({ label, isLit }) =>
    isLit ? `[${label}]` : (SHORT_LABELS[label] ?? label),
  );
  const rows = [0, 4, 8, 12].map((first) => labels.slice(first, first + 4).join(" "));
  return `${rows.join(" / ")}  «${strip}»`;
}
