// What a traced cube draws: its tile, the line to it and its letter. All three must keep up with a finger.

import { Cap, Face, Link, Pen, Shapes, Tray, WordLine } from "../../firmware/art/tft/formats.js";
import {
  attendMeanwhile,
  faceColours,
  letterBytes,
  letterPen,
  litPen,
  shapes,
  tileBytes,
  tilePen,
} from "./paint.js";
import { openWindow } from "./tft.js";

/** The cells from -4 to -1 lie above the tray. */
export function drawCube(cell: number, glyph: string, face: Face): void {
  const caps = Shapes.TileCaps + 2 * Cap.TileBytes * face;
  attendMeanwhile();
  const pen =
    face === Face.Amber
      ? litPen
      : tilePen.setBgColor(faceColours[face]).setColor(faceColours[Face.Count + face]);
  pen.clear().drawString(glyph, Cap.TileMiddle / 2, (Pen.Tile - Cap.GlyphRows) / 2);
  openWindow(
    Tray.TileLeft + Tray.Pitch * (cell & 3),
    Tray.TileTop + Tray.Pitch * (cell >> 2),
    Pen.Tile,
  );
  SPI1.write(
    shapes.substr(caps, Cap.TileBytes),
    tileBytes,
    shapes.substr(caps + Cap.TileBytes, Cap.TileBytes),
  );
}

/** Rubbing it out takes a bite from both tiles. */
export function drawLink(from: number, to: number, isRubbedOut?: boolean): void {
  const across = (to & 3) - (from & 3);
  const down = (to >> 2) - (from >> 2);
  const x = Link.Left + Tray.Pitch * (from & 3) + Link.Step * across;
  const y = Link.Top + Tray.Pitch * (from >> 2) + Link.Step * down;
  const offset = isRubbedOut ? 0 : Link.Bytes * (3 * down + across);
  openWindow(x, y, Link.Size);
  SPI1.write(shapes.substr(Shapes.BareLink + offset, Link.Bytes));
  if (!(across * down)) return;
  // A diagonal has a square at each end, so as to pass between the two other tiles.
  openWindow(x + Link.Onward * across, y + Link.Onward * down, Link.Size);
  SPI1.write(shapes.substr(Shapes.BareLink - offset, Link.Bytes));
}

/** Large, in a box of its own. Gives where it ends. */
export function drawLetter(letter: string, x: number, y: number): number {
  letterPen.clear().drawString(letter, 0, 0);
  openWindow(x, y, Pen.Large);
  SPI1.write(letterBytes);
  return x + letterPen.stringWidth(letter);
}

export function clearWordLine(): void {
  const box = letterBytes;
  letterPen.clear();
  openWindow(WordLine.Left, WordLine.Top, Pen.Large);
  SPI1.write(box, box, box, box, box, box, box);
}
