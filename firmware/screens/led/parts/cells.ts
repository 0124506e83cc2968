import { drawCell } from "../../../../hal/led/display.js";
import { Glyph } from "../../../art/formats.js";
import { hasMember } from "../../../core/bits.js";
import { CELL_COUNT, type Path } from "../../../core/grid.js";
import { round } from "../../../game/queries.js";
import { attend } from "../../../kernel/events.js";

/** The cubes now lit. */
let litPath: Path = [];

export function drawCells(glyphAt: (cell: number) => number): void {
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    drawCell(cell, glyphAt(cell));
    if (cell % 2) attend();
  }
}

/** For a letter in either case, a digit, or a space. */
export function glyphFor(character: string): number {
  return character <= "9" && character !== " "
    ? Glyph.Digit0 + +character
    : character.charCodeAt(0) & 31;
}

export function drawCube(cell: number, isLit: boolean): void {
  drawCell(cell, (round.grid.charCodeAt(cell) & 31) + (isLit ? Glyph.Lit : 0));
}

export function drawGrid(): void {
  litPath = [];
  drawCells((cell) => round.grid.charCodeAt(cell) & 31);
}

/** The cubes face down, with `middle` on the four in the middle. */
export function drawLid(middle: number): void {
  drawCells((cell) => (hasMember(0b0000011001100000, cell) ? middle : Glyph.FaceDown));
}

/** For the cube that a key has just added: the others are lit already. */
export function noteLit(cell: number): void {
  litPath.push(cell);
}

/** Lights the cubes of `path`, and only those. */
export function lightPath(path: Path): void {
  const before = litPath;
  litPath = path.concat();
  for (const cell of before) {
    if (path.indexOf(cell) >= 0) continue;
    drawCube(cell, false);
    attend();
  }
  for (const cell of path) {
    if (before.indexOf(cell) >= 0) continue;
    drawCube(cell, true);
    attend();
  }
}
