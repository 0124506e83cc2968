// Reads the touch board's pixels back, and gives the LEDs that say the same. Scripts, the terminal
// and the tests then serve both boards. It knows the art and nothing of the game, and a tile with
// one wrong pixel is no glyph.

import { cellGlyphs, type Columns, stripFont } from "../../firmware/art/sheets.js";
import { Colour, Layout, Tile } from "../../firmware/art/tft/formats.js";
import {
  bareCap,
  shadePalette,
  stripCharacters,
  tilePictures,
} from "../../firmware/art/tft/pictures.js";
import type { Shades } from "../../firmware/art/tft/strokes.js";
import { CELL_COUNT } from "../../firmware/core/grid.js";
import { Strip } from "../../hal/terms.js";
import { crc32 } from "../../host/crc32.js";
import type { Panel } from "../chips/display-chain.js";

const BAR_PIXELS = Tile.Size / 8;
/** The LEDs' duty that stands for the full backlight. */
const FULL_DUTY = 7 / 32;
const LINE_END = Layout.Width - Layout.Margin;

const eight = <Item>(item: (nth: number) => Item): Item[] =>
  Array.from({ length: 8 }, (_, nth) => item(nth));
const fingerprint = (tile: Uint16Array): number => crc32(new Uint8Array(tile.buffer));

function rowsOf(columns: Columns): Uint8Array {
  const row = (y: number): number =>
    columns.reduce((bits, column, x) => bits | (((column >> (7 - y)) & 1) << (7 - x)), 0);
  return Uint8Array.from(eight(row));
}

interface Art {
  /** By the fingerprint of a tile. */
  leds: Map<number, Columns>;
  /** Widest first. */
  characters: [string, Shades][];
  spacePixels: number;
  ledFont: Map<string, Columns>;
}

let art: Art | undefined;

function learnArt(): Art {
  const glyphs = cellGlyphs();
  const bareTiles = new Map<Colour, Uint16Array>();
  const leds = tilePictures().map(({ face, ink, shades }, glyph): [number, Columns] => {
    const bare = bareTiles.get(face) ?? bareCap(face, Tile.Size, Tile.Size);
    const [tile, palette] = [bare.slice(), shadePalette(ink, face)];
    bareTiles.set(face, bare);
    shades.values.forEach((shade, at) => (tile[Tile.TopRows * Tile.Size + at] = palette[shade]));
    return [fingerprint(tile), glyphs[glyph]];
  });
  const [[, space], ...characters] = stripCharacters();
  characters.sort(([, a], [, b]) => b.width - a.width);
  return { leds: new Map(leds), characters, spacePixels: space.width, ledFont: stripFont() };
}

function readTile(pixels: Uint16Array, cell: number, { leds }: Art): Columns {
  const top = Layout.GridTop + Layout.Inset + Layout.Pitch * (cell >> 2);
  const left = Layout.Inset + Layout.Pitch * (cell & 3);
  const tile = new Uint16Array(Tile.Size ** 2);
  for (let y = 0, from = top * Layout.Width + left; y < Tile.Size; y++, from += Layout.Width) {
    tile.set(pixels.subarray(from, from + Tile.Size), y * Tile.Size);
  }
  // A chart, or else something that should not be there.
  const isLit = (x: number, y: number): boolean =>
    tile[(BAR_PIXELS * y + 3) * Tile.Size + BAR_PIXELS * x + 3] !== Colour.Slot;
  return (
    leds.get(fingerprint(tile)) ??
    eight((x) => eight((y) => Number(isLit(x, y)) << (7 - y)).reduce((bits, bit) => bits | bit))
  );
}

interface Run {
  text: string;
  left: number;
  end: number;
}

/** The characters in one ink. Ink that makes no character is a "?", unless the edge cut it off. */
function readRun(pixels: Uint16Array, ink: Colour, { characters, spacePixels }: Art): Run {
  const palette = shadePalette(ink, Colour.Night);
  const at = (x: number, y: number): number => pixels[(Layout.TextTop + y) * Layout.Width + x];
  const run = { text: "", left: 0, end: 0 };
  for (let x = 0; x < Layout.Width; x++) {
    let isInked = false;
    for (let y = 0; y < Layout.TextHeight; y++) isInked ||= palette.indexOf(at(x + 1, y)) > 0;
    if (!isInked) continue;
    const found = characters.find(([, { width, values }]) =>
      values.every((shade, nth) => at(x + (nth % width), (nth / width) | 0) === palette[shade]),
    );
    if (!found && !run.text && x < characters[0][1].width) continue;
    if (run.text) run.text += " ".repeat(Math.floor((x - run.end) / spacePixels));
    else run.left = x;
    run.text += found?.[0] ?? "?";
    run.end = x + (found?.[1].width ?? 1);
    x = run.end - 1;
  }
  return run;
}

function readStrip(pixels: Uint16Array, known: Art): Columns {
  const columns = Array.from({ length: Strip.WidthPixels }, (_, step) => {
    const x = Layout.Margin + Layout.SandStep * step;
    return Number(pixels[Layout.SandTop * Layout.Width + x] === Colour.Amber);
  });
  const [main, side] = [Colour.White, Colour.Amber].map((ink) => readRun(pixels, ink, known));
  function write({ text }: Run, place: (spare: number) => number): void {
    const leds = [...text].flatMap((character) => known.ledFont.get(character) ?? []);
    const spare = Strip.WidthPixels - (leds.length - 1);
    const left = spare < 0 ? spare : place(spare);
    columns.forEach((_, x) => (columns[x] |= leds[x - left] ?? 0));
  }
  write(main, (spare) => (main.left === Layout.Margin && main.end < LINE_END ? 0 : spare >> 1));
  write(side, (spare) => spare);
  return columns;
}

/** Two pixels at a time: tests read every frame. */
function areSame(...bands: Uint16Array[]): boolean {
  const [some, others] = bands.map(
    (band) => new Int32Array(band.buffer, band.byteOffset, band.length / 2),
  );
  for (let at = 0; at < some.length; at++) if (some[at] !== others[at]) return false;
  return true;
}

export class ScreenReader {
  /** The pixels last read, and what each band of them said: the strip, and the four rows. */
  private readonly before = new Uint16Array(Layout.Width * Layout.ButtonsTop);
  private readonly bands: Columns[][] = [];

  /** `backlight` is from 0 to 1. */
  read(pixels: Uint16Array, backlight: number): Panel {
    const known = (art ??= learnArt());
    const blocks = backlight ? this.readBlocks(pixels, known) : [];
    const rows = Array.from({ length: CELL_COUNT + 4 }, (_, block) => rowsOf(blocks[block] ?? []));
    return {
      strip: rows.slice(0, 4),
      cells: rows.slice(4),
      brightness: rows.map(() => FULL_DUTY * backlight),
    };
  }

  private readBlocks(pixels: Uint16Array, known: Art): Columns[] {
    return [0, 1, 2, 3, 4].flatMap((band) => {
      const end = Layout.Width * (Layout.GridTop + band * Layout.Pitch);
      const start = Math.max(0, end - Layout.Width * Layout.Pitch);
      const [now, before] = [pixels, this.before].map((all) => all.subarray(start, end));
      if (this.bands[band] && areSame(now, before)) return this.bands[band];
      before.set(now);
      const strip = band ? [] : readStrip(pixels, known);
      return (this.bands[band] = [0, 1, 2, 3].map((nth) =>
        band ? readTile(pixels, 4 * (band - 1) + nth, known) : strip.slice(8 * nth, 8 * nth + 8),
      ));
    });
  }
}
