// Choosing a player's initial, or else their number.

import { drawLetter } from "../../../hal/cyd/cubes.js";
import { placeKey } from "../../../hal/cyd/touch.js";
import { Layout, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { changeSetting } from "../../game/moves.js";
import { initialRow } from "../../game/queries.js";
import { attend, Input, type InputHandler, show } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import type { Step } from "./parts/guide.js";
import { drawBar, startScreen } from "./parts/layout.js";
import { say } from "./parts/text.js";

const enum Keys {
  Columns = 6,
  Width = Layout.Width / Columns,
  Letters = 26,
}

export default function letters(step: Step): InputHandler {
  const player = step.player as number;
  startScreen(say(Text.Initial));
  for (let nth = 0; nth <= Keys.Letters; nth++) {
    const value = (nth + 1) % (Keys.Letters + 1);
    const label = value ? String.fromCharCode(64 + value) : "" + (player + 1);
    const left = Keys.Width * (nth % Keys.Columns);
    const row = 1 + ((nth / Keys.Columns) | 0);
    placeKey(Touch.Choice + value, left, row, Keys.Width);
    drawLetter(label, left + Layout.Margin, Layout.RowPitch * row + Layout.Margin);
    attend();
  }
  drawBar(Text.Back, 0);
  return (input: number) => {
    if (input === Input.Back) show("players", step);
    if (input < Touch.Choice) return;
    if (changeSetting(initialRow(player), input - Touch.Choice)) play(Tune.Refused);
    show("players", step);
  };
}
