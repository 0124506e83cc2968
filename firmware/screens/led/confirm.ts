// Asks before something is lost. ENTER or the tick says yes; BACK or the cross says no.

import { nowSeconds } from "../../../hal/device/system.js";
import { Glyph } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { abandonRound, closeGame, resetEverything } from "../../game/moves.js";
import { describeScreen, Input, type InputHandler, show } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { say } from "./parts/text.js";
import { drawCells } from "./parts/cells.js";
import { turnPages } from "./parts/pages.js";
import { showGame } from "../router.js";

export interface Question {
  topic: "end-series" | "reset" | "replace-kept";
  /** The menu's item that asks, if one does. */
  item?: string;
  /** Whoever is stepping through values with ENTER will press it again before reading. */
  isRaisedByEnter?: boolean;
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

function firstPage(question: Question): Message {
  if (question.topic === "reset") return Message.AskReset;
  return question.topic === "end-series" ? Message.AskEndSeries : Message.AskReplace;
}

function answer(question: Question, isYes: boolean): void {
  if (isYes && question.topic === "end-series") closeGame();
  if (isYes && question.topic === "replace-kept") abandonRound(true);
  const isReset = isYes && question.topic === "reset";
  if (isReset) resetEverything();
  if (question.item && !isReset) show("menu", question.item);
  else showGame();
}

export default function confirm(question: Question): InputHandler {
  let readAt = question.isRaisedByEnter ? nowSeconds() + READING_SECONDS : 0;
  describeScreen({ topic: question.topic, keyName });
  drawCells((cell) =>
    cell === Cell.No ? Glyph.Cross : cell === Cell.Yes ? Glyph.Tick : Glyph.Blank,
  );
  turnPages(() => [say(firstPage(question)), say(firstPage(question) + 1)]);
  return (input: number) => {
    if (input === Input.Enter && nowSeconds() < readAt) {
      readAt = nowSeconds() + READING_SECONDS;
      return play(Tune.Refused);
    }
    const isYes = input === Input.Enter || input === Cell.Yes;
    if (isYes || input === Input.Back || input === Cell.No) answer(question, isYes);
  };
}
