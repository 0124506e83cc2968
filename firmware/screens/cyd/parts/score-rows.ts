// Players and their scores, best first, where the tray's rows lie. More than four take two columns.

import { Align, drawText } from "../../../../hal/cyd/paint.js";
import { Colour, Layout, Pen, Sign, Tray } from "../../../art/tft/formats.js";
import { Text } from "../../../art/tft/texts.js";
import { hasMember, hasSeveral, lowestMember } from "../../../core/bits.js";
import { playerName } from "./players.js";
import { say, sayCount } from "./text.js";

const enum Rows {
  Count = 4,
  ColumnWidth = Layout.Width / 2,
}

/** `unit` counts a value. */
export function drawScoreRows(
  ranked: number[],
  values: number[],
  unit: Text,
  crowned: number,
): void {
  for (let place = 0; place < ranked.length; place++) {
    const player = ranked[place];
    const isCrowned = hasMember(crowned, player);
    const ink = isCrowned ? Colour.Amber : Colour.White;
    const name = playerName(player) + (isCrowned ? " " + Sign.Crown : "");
    const value = sayCount(unit, values[player]);
    const top = Tray.Top + Tray.Pitch * (place % Rows.Count) + Layout.Margin;
    if (ranked.length > Rows.Count) {
      const middle = Rows.ColumnWidth * (place < Rows.Count ? 0.5 : 1.5);
      drawText(Pen.Small, isCrowned ? ink : Colour.Sky, name, middle, top, Align.Centre);
      drawText(Pen.Large, ink, value, middle, top + Pen.Small, Align.Centre);
    } else {
      drawText(Pen.Large, ink, name, Layout.Margin, top + Layout.Margin, Align.Left);
      drawText(
        Pen.Large,
        ink,
        value,
        Layout.Width - Layout.Margin,
        top + Layout.Margin,
        Align.Right,
      );
    }
  }
}

/** Undefined where there is nobody. */
export function playerAt(ranked: number[], cell: number): number | undefined {
  return ranked[(cell >> 2) + (ranked.length > Rows.Count && cell & 2 ? Rows.Count : 0)];
}

export function nameWinners(players: number): string {
  return hasSeveral(players) ? say(Text.Tie) : say(Text.Wins, playerName(lowestMember(players)));
}
