// The pictures that need no game.

import { Glyph, TextFile } from "../../firmware/art/formats.js";
import { Message } from "../../firmware/art/messages.js";
import { CELL_COUNT } from "../../firmware/core/grid.js";
import { drawCell, drawStrip, flushDisplay } from "./display.js";

export function drawLogo(): void {
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    drawCell(cell, "    BOG  GLE    ".charCodeAt(cell) & 31);
  }
}

export function drawFault(): void {
  for (const cell of [5, 6, 9, 10]) drawCell(cell, Glyph.Cross);
  drawStrip("FAULT");
}

export function drawFlatBattery(texts: string): void {
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    drawCell(cell, cell === 5 ? Glyph.EmptyBattery : Glyph.Blank);
  }
  drawStrip(texts.substr(Message.Charge * TextFile.RecordBytes, TextFile.RecordBytes).trim());
  flushDisplay();
}
