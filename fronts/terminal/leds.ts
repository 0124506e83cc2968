// The grid and the strip in half-block characters: two LEDs to a character, so each is square.

import type { Panel } from "../../sim/machine.js";
import type { Theme } from "./theme.js";

const BLOCK_COLUMNS = 8;
const BLOCK_LINES = 4;
/** A cell has a margin on each side, and shares the line above it with its neighbour. */
const CELL_COLUMNS = BLOCK_COLUMNS + 2;
const CELL_LINES = BLOCK_LINES + 1;
const FOUR = [0, 1, 2, 3];

export const GRID_COLUMNS = 4 * CELL_COLUMNS;
export const GRID_LINES = 4 * CELL_LINES + 1;

export interface GridMarks {
  cursor: number | null;
  /** A word under each cell. */
  captions: string[];
}

/** The cell at a place on the screen, its margins included, or null. */
export function cellAt(column: number, row: number): number | null {
  if (column < 0 || column >= GRID_COLUMNS || row < 1 || row >= GRID_LINES) return null;
  return 4 * Math.floor((row - 1) / CELL_LINES) + Math.floor(column / CELL_COLUMNS);
}

function drawBlockLine(rows: Uint8Array, duty: number, line: number, { leds }: Theme): string {
  const isLit = (y: number, x: number): number => (rows[y] >> (7 - x)) & 1;
  let text = "";
  for (let x = 0; x < BLOCK_COLUMNS; x++) {
    text += " ▀▄█"[isLit(2 * line, x) + 2 * isLit(2 * line + 1, x)];
  }
  // A MAX7219's duty is (2 × intensity + 1) / 32.
  return leds[Math.min(Math.floor(16 * duty), leds.length - 1)](text);
}

function centred(text: string, filler: string): string {
  const left = (BLOCK_COLUMNS - text.length) >> 1;
  return (filler.repeat(left) + text).padEnd(BLOCK_COLUMNS, filler);
}

export function drawGrid(panel: Panel, { cursor, captions }: GridMarks, theme: Theme): string[] {
  const [edge, rule] = theme.hasHousing ? [" ", " "] : ["│", "─"];

  function drawCellLine(cell: number, line: number): string {
    const side = cell === cursor ? theme.cursor(theme.hasHousing ? "┃" : "║") : theme.housing(edge);
    return side + drawBlockLine(panel.cells[cell], panel.brightness[cell], line, theme) + side;
  }

  /** The line above a cell; cells 16 to 19 stand for the bottom edge. */
  function drawGap(cell: number): string {
    const caption = captions[cell - 4]?.slice(0, BLOCK_COLUMNS) ?? "";
    if (cursor !== cell && cursor !== cell - 4) {
      const [left, right] = theme.hasHousing ? "  " : cell < 4 ? "┌┐" : cell < 16 ? "├┤" : "└┘";
      return theme.housing(left + centred(caption, rule) + right);
    }
    const [top, bottom] = theme.hasHousing ? ["┏━┓", "┗━┛"] : ["╔═╗", "╚═╝"];
    const [left, middle, right] = cursor === cell ? top : bottom;
    // A caption in the cursor's top edge would pass for its title.
    return theme.cursor(left + centred(cursor === cell ? "" : caption, middle) + right);
  }

  return Array.from({ length: GRID_LINES }, (_, row) => {
    const [first, line] = [4 * Math.floor(row / CELL_LINES), (row % CELL_LINES) - 1];
    const cells = FOUR.map((column) => first + column);
    return cells.map((cell) => (line < 0 ? drawGap(cell) : drawCellLine(cell, line))).join("");
  });
}

export function drawStrip({ strip, cells, brightness }: Panel, theme: Theme): string[] {
  const [top, side, bottom] = theme.hasHousing ? ["   ", "  ", "   "] : ["┌─┐", "││", "└─┘"];
  const drawEdge = ([left, middle, right]: string): string =>
    theme.housing(left + middle.repeat(strip.length * BLOCK_COLUMNS + 2) + right);
  const drawLine = (line: number): string =>
    theme.housing(`${side[0]} `) +
    strip
      .map((rows, nth) => drawBlockLine(rows, brightness[cells.length + nth], line, theme))
      .join("") +
    theme.housing(` ${side[1]}`);
  return [drawEdge(top), ...FOUR.map(drawLine), drawEdge(bottom)];
}
