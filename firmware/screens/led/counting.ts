// After a table round the grid stays lit, and the dictionary opens: trace a word and press ENTER
// for its verdict and points. START goes on to the count. A shake does nothing.

import { Message } from "../../art/messages.js";
import { clearTrace, passTurn, takeWord } from "../../game/moves.js";
import { checkWord, lastPath } from "../../game/queries.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { playVerdict } from "../parts/verdict-tunes.js";
import { say } from "./parts/text.js";
import { drawGrid } from "./parts/cells.js";
import { announceThenTurnPages, turnPages } from "./parts/pages.js";
import {
  showTrace,
  Traced,
  traceInput,
  verdictText,
  wordAlong,
  wordPages,
} from "./parts/tracing.js";
import { showGame } from "../router.js";

function prompts(): string[] {
  return [say(Message.CheckWords), say(Message.StartToCount)];
}

function showVerdict(): void {
  const faces = takeWord();
  const verdict = checkWord(faces);
  playVerdict(verdict);
  const pages = [verdictText(verdict, faces)].concat(wordPages(wordAlong(lastPath)));
  turnPages(() => pages.concat(say(Message.StartToCount)));
}

export default function counting(hasJustEnded?: boolean): InputHandler {
  clearTrace();
  drawGrid();
  if (hasJustEnded) announceThenTurnPages(say(Message.TimeUp), prompts);
  else turnPages(prompts);
  return (input) => {
    if (input === Input.Start) {
      passTurn();
      return showGame();
    }
    const traced = traceInput(input);
    if (traced === Traced.Nothing) return;
    if (traced === Traced.Submitted) return showVerdict();
    showTrace(traced, prompts);
  };
}
