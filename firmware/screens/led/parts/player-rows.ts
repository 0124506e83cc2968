// A table of players on the cells: a row each, four to a page.

import { drawCell, textWidth } from "../../../../hal/led/display.js";
import { Strip } from "../../../../hal/terms.js";
import { Glyph, Mark } from "../../../art/formats.js";
import { Message } from "../../../art/messages.js";
import { hasMember, hasSeveral, lowestMember } from "../../../core/bits.js";
import { fullNameOf, nameOf } from "../../../game/queries.js";
import { attend } from "../../../kernel/events.js";
import { say } from "./text.js";
import { glyphFor } from "./cells.js";

export const ROWS_A_PAGE = 4;

/** By row: a crowned player whose value leaves no cell for the crown. */
let crowdedOut: number[] = [];
let showsCrowns = false;

export function nameGlyph(player: number): number {
  return Glyph.Lit + glyphFor(nameOf(player));
}

/** 1,234 is 1K2, and 12,345 is 12K. No series can reach 100,000 by keyed points. */
function threeCharacters(value: number): string {
  const digits = "" + Math.min(value, 99999);
  if (value < 1000) return digits.padStart(3);
  return value < 10000 ? digits[0] + "K" + digits[1] : digits.substr(0, 2) + "K";
}

/** Each row is the player's name, lit, and a value. */
export function drawPlayerRows(
  ranked: number[],
  values: number[],
  page: number,
  crowned: number,
): void {
  crowdedOut = [];
  showsCrowns = false;
  for (let row = 0; row < ROWS_A_PAGE; row++) {
    const player = ranked[page * ROWS_A_PAGE + row];
    const isBlank = player === undefined;
    const text = isBlank ? "   " : threeCharacters(values[player]);
    const hasCrown = crowned && !isBlank && hasMember(crowned, player);
    if (hasCrown && text[0] !== " ") crowdedOut[row] = player;
    drawCell(4 * row, isBlank ? Glyph.Blank : nameGlyph(player));
    drawCell(
      4 * row + 1,
      text[0] !== " " ? glyphFor(text[0]) : hasCrown ? Glyph.Crown : Glyph.Blank,
    );
    attend();
    drawCell(4 * row + 2, glyphFor(text[1]));
    drawCell(4 * row + 3, glyphFor(text[2]));
  }
}

/** Call it as the strip turns: a crown that has no cell of its own takes turns with the name. */
export function alternateCrowns(): void {
  showsCrowns = !showsCrowns;
  crowdedOut.forEach((player, row) =>
    drawCell(4 * row, showsCrowns ? Glyph.Lit + Glyph.Crown : nameGlyph(player)),
  );
}

/** The players of a mask, for the strip: "@1+3", or bare names where that would be too wide. */
export function namePlayers(players: number): string {
  const full = hasSeveral(players) ? "" : fullNameOf(lowestMember(players)).toUpperCase();
  // With room for a crown before it.
  if (full && textWidth(Mark.Crown + " " + full) <= Strip.WidthPixels) return full;
  const names: string[] = [];
  for (let player = 0; players >> player; player++) {
    if (hasMember(players, player)) names.push(nameOf(player));
  }
  const text = Mark.Person + names.join("+");
  return textWidth(text) > Strip.WidthPixels ? names.join("") : text;
}

export function nameWinners(players: number): string {
  return hasSeveral(players) ? say(Message.Tie) : Mark.Crown + " " + namePlayers(players);
}
