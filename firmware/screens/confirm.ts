// Asks before a reset, or before a change that ends the series. ENTER or the tick says yes; BACK
// or the cross says no.

import { nowSeconds } from "../../hal/device/system.js";
import { Glyph } from "../art/formats.js";
import { Message } from "../art/messages.js";
import { closeGame, resetEverything } from "../game/moves.js";
import { describeScreen, Input, type InputHandler, show } from "../kernel/events.js";
import { play, Tune } from "../kernel/sound.js";
import { say } from "../kernel/text.js";
import { drawCells } from "./parts/cells.js";
import { turnPages } from "./parts/pages.js";
import { showGame } from "./router.js";

export interface Question {
  /** The menu's item that asks. */
  item: string;
  /** Whoever is stepping through values with ENTER will press it again before reading. */
  isRaisedByEnter: boolean;
}

const enum Cell {
  No = 4,
  Yes = 7,
}

/** Both of the question's pages have shown by then. */
const READING_SECONDS = 2.5;

function keyName(cell: number): string {
  return cell === Cell.No ? "no" : cell === Cell.Yes ? "yes" : "";
}

export default function confirm(question: Question): InputHandler {
  const isReset = question.item === "reset";
  const pages = isReset
    ? [Message.AskReset, Message.AskResetRest]
    : [Message.AskEndSeries, Message.AskEndSeriesRest];
  let readAt = question.isRaisedByEnter ? nowSeconds() + READING_SECONDS : 0;
  describeScreen({ topic: isReset ? "reset" : "end-series", keyName });
  drawCells((cell) =>
    cell === Cell.No ? Glyph.Cross : cell === Cell.Yes ? Glyph.Tick : Glyph.Blank,
  );
  turnPages(() => pages.map((page) => say(page)));
  return (input: number) => {
    if (input === Input.Enter && nowSeconds() < readAt) {
      readAt = nowSeconds() + READING_SECONDS;
      return play(Tune.Refused);
    }
    const isYes = input === Input.Enter || input === Cell.Yes;
    if (isYes && isReset) {
      resetEverything();
      return showGame();
    }
    if (isYes) closeGame();
    if (isYes || input === Input.Back || input === Cell.No) show("menu", question.item);
  };
}
