// The pictures of letters beyond A to Z: mostly a plain letter, made lower, with a mark. This runs
// on the desktop, as a dictionary is packed.

import { Glyph } from "./formats.js";
import { cellGlyphs, type Columns, readSheet, stripFont } from "./sheets.js";
import { Cap, Pen } from "./tft/formats.js";
import { type FontRows, ownCharacter, packColumns } from "./tft/pictures.js";

export interface LetterPictures {
  cell: Columns;
  /** With the dark column that follows. */
  strip: Columns;
}

/** Two rows each, for a cell and for the strip. The cedilla, the comma and the ogonek go below. */
const MARKS: Record<string, [cell: string, strip: string]> = {
  "\u0300": ["..##.... ...##...", "#.. ..."],
  "\u0301": ["....##.. ...##...", "..# ..."],
  "\u0302": ["...##... ..#..#..", ".#. #.#"],
  "\u0303": ["..##..#. .#..##..", "#### ...."],
  "\u0304": ["........ .######.", "### ..."],
  "\u0306": [".#....#. ..####..", "#.# ###"],
  "\u0307": ["...##... ........", ".#. ..."],
  "\u0308": [".##..##. ........", "#.# ..."],
  "\u030a": ["...##... ...##...", ".#. ..."],
  "\u030b": ["...#..#. ..#..#..", ".## ..."],
  "\u030c": ["..#..#.. ...##...", "#.# .#."],
  "\u0326": ["...##... ...#....", "#.. ..."],
  "\u0327": ["....#... ..##....", ".#. ..."],
  "\u0328": [".....#.. .....##.", "..# ..."],
};
const FIRST_MARK_BELOW = "\u0326";

/** Ash, eth, O with a stroke, thorn, D, H and L with a stroke, and eng. */
const DRAWN_LETTERS = "\xe6\xf0\xf8\xfe\u0111\u0127\u0142\u014b";
const DRAWN_CELLS = `
........ ........ .......# ........ ........ ........ ........ ........
..###### .####... ..#####. .##..... .#####.. .##..##. .##..... .##...##
.##.#... .##.##.. .##.###. .#####.. .##..##. ######## .##.#... .###..##
.##.###. ####.##. .##.#.#. .##..##. ####.##. .##..##. .###.... .##.#.##
.####... .##..##. .#.#.##. .##..##. .##..##. .######. ###..... .##..###
.##.#... .##.##.. .###.##. .#####.. .##..##. .##..##. .##..... .##...##
.##.#### .####... .#####.. .##..... .#####.. .##..##. .######. ......##
........ ........ #....... ........ ........ ........ ........ ....##..
`;
const DRAWN_STRIP = `
.#### .##. .#### #.. .###. .#.#. .#.. #..#
#.#.. .#.# #..## ##. .#..# ##### .##. ##.#
####. ##.# #.#.# #.# ###.# .###. ##.. #.##
#.#.. .#.# ##..# ##. .#..# .#.#. .#.. ...#
#.### .##. ####. #.. .###. .#.#. .### .##.
`;

const CELLS = cellGlyphs();
const FONT = stripFont();

/** Down to its first dark row, which leaves out an underline. */
function rowsOf(columns: Columns): string[] {
  const rows = [0, 1, 2, 3, 4, 5, 6, 7].map((y) =>
    columns.map((byte) => (byte & (128 >> y) ? "#" : ".")).join(""),
  );
  return rows
    .map((row) => (row.includes("#") ? row : ""))
    .join("\n")
    .trim()
    .split("\n\n")[0]
    .split("\n");
}

/** Drops a row that repeats, or else the second. */
function lowered(rows: string[], height: number): string[] {
  const repeat = rows.findIndex((row, y) => row === rows[y - 1]);
  return rows.length > height ? rows.filter((_, y) => y !== Math.max(repeat, 1)) : rows;
}

function stacked(rows: string[]): Columns {
  const width = Math.max(...rows.map((row) => row.length));
  const centred = rows.map((row) =>
    (".".repeat((width - row.length) >> 1) + row).padEnd(width, "."),
  );
  return readSheet(centred.join("\n"), 0)[0];
}

/** Undefined for a letter that cannot be drawn. */
function picturesOf(letter: string): LetterPictures | undefined {
  const nth = DRAWN_LETTERS.indexOf(letter);
  if (nth >= 0) {
    return { cell: readSheet(DRAWN_CELLS, 0)[nth], strip: [...readSheet(DRAWN_STRIP, 1)[nth], 0] };
  }
  const [base, mark, ...more] = letter.normalize("NFD");
  if (!/[a-pr-z]/.test(base) || !MARKS[mark] || more.length) return undefined;
  const [cellMark, stripMark] = MARKS[mark].map((rows) => rows.split(" "));
  const cell = lowered(rowsOf(CELLS[Glyph.A + base.charCodeAt(0) - "a".charCodeAt(0)]), 5);
  const strip = rowsOf((FONT.get(base.toUpperCase()) ?? []).slice(0, -1));
  return mark < FIRST_MARK_BELOW
    ? {
        cell: stacked([...cellMark, ".", ...cell]),
        strip: [...stacked([...stripMark, ...lowered(strip, 4)]), 0],
      }
    : {
        cell: stacked([".", ...cell, ...cellMark]),
        strip: [...stacked([".", ...strip, ...stripMark]), 0],
      };
}

const drawable = new Map<string, LetterPictures>();

/** Every letter that can have a face, from Latin-1 to the end of Romanian's. */
export function drawableLetters(): ReadonlyMap<string, LetterPictures> {
  if (drawable.size) return drawable;
  for (let code = 0xe0; code <= 0x21b; code++) {
    const letter = String.fromCharCode(code);
    const pictures = picturesOf(letter);
    if (pictures) drawable.set(letter, pictures);
  }
  return drawable;
}

const glassColumns = new Map<string, string>();

/** As one of the touch board's fonts has it. */
export function onGlass(letter: string, rows: FontRows): string {
  if (!glassColumns.has(letter + rows))
    glassColumns.set(
      letter + rows,
      String.fromCharCode(...packColumns(ownCharacter(letter, rows))),
    );
  return glassColumns.get(letter + rows) as string;
}

/** The small font, the large one and the tiles': each as its widths, and its columns in base 64. */
export function glassFonts(letters: string): [widths: string, columns: string][] {
  return ([Pen.Small, Pen.Large, Cap.GlyphRows] as const).map((rows) => {
    const characters = [...letters].map((letter) => onGlass(letter, rows));
    const widths = characters.map(({ length }) => (4 * length) / rows);
    return [String.fromCharCode(...widths), btoa(characters.join(""))];
  });
}
