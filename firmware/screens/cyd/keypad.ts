// A number for a wish: a grid's, or the value of its one change.

import { Text } from "../../art/tft/texts.js";
import { nextNumber } from "../../game/queries.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { digitOf, drawDigitPad, drawNumber, Pad } from "./parts/digit-pad.js";
import { drawBar, drawLine, Head, startScreen } from "./parts/layout.js";
import { goTo, type Wish } from "./parts/wishes.js";

export interface Entry {
  title: string;
  note: string;
  /** It stands until a digit is typed. Without it, the next grid's number does. */
  offered?: number;
  highest: number;
  wish: Wish;
}

export default function keypad(entry: Entry): InputHandler {
  const wish = entry.wish;
  const offered = entry.offered || nextNumber();
  let typed = 0;
  startScreen(entry.title);
  drawNumber(offered, false);
  drawLine(entry.note, Head.NoteTop);
  drawDigitPad();
  drawBar(Text.Back, Text.Next);
  return (input: number) => {
    if (input === Input.Back) return goTo(wish.backward);
    if (input === Pad.Enter || input === Input.Enter || input === Input.Start) {
      if (wish.deed) wish.gridNumber = typed || offered;
      else wish.changes[0][1] = typed || offered;
      return show("wish", wish);
    }
    if (input !== Pad.RubOut && digitOf(input) < 0) return;
    const wanted = input === Pad.RubOut ? (typed / 10) | 0 : typed * 10 + digitOf(input);
    if (wanted > entry.highest) return play(Tune.Refused);
    play(Tune.Click);
    typed = wanted;
    drawNumber(typed || offered, typed > 0);
  };
}
