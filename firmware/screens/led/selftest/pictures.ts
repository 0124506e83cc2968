// Numbers and arrows on every block, which show a module that is out of place or turned.

import { drawStrip } from "../../../../hal/led/display.js";
import { Glyph, Mark } from "../../../art/formats.js";
import { hasMember } from "../../../core/bits.js";
import { after } from "../../../kernel/events.js";
import { drawCells } from "../parts/cells.js";
import { failures } from "./session.js";

const PAGE_MS = 2000;

/** In the strip's font, each number and each arrow with its space is one block wide. */
const enum Strip {
  Numbers = "17181920",
  Arrows = `${Mark.Enter} ${Mark.Enter} ${Mark.Enter} ${Mark.Enter} `,
}

/** `inverted` has a bit a cell. */
export function drawNumbers(inverted: number): void {
  drawCells((cell) => Glyph.Numbered + cell + +hasMember(inverted, cell) * Glyph.Lit);
}

/** Turns through the failures, or else `success`, and then the numbers and the arrows. */
export function showVerdict(success: string, page: number): void {
  const pages = (failures.length ? failures : [success]).concat(Strip.Numbers, Strip.Arrows);
  const text = pages[page % pages.length];
  if (text === Strip.Arrows) drawCells(() => Glyph.UpArrow);
  else drawNumbers(0);
  drawStrip(text);
  after(PAGE_MS, () => showVerdict(success, page + 1));
}
