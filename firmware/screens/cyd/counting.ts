// After a table round the grid stays on show, and the dictionary opens. START goes on to the count.

import { Text } from "../../art/tft/texts.js";
import { Touch } from "../../art/tft/formats.js";
import { clearTrace, passTurn, takeWord } from "../../game/moves.js";
import { checkWord } from "../../game/queries.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { showGame } from "../router.js";
import { drawBar, startScreen } from "./parts/layout.js";
import { say } from "./parts/text.js";
import { tidyAfter } from "./parts/tidying.js";
import { openTray, showVerdict, traceInput, Word } from "./parts/tracing.js";

export default function counting(): InputHandler {
  clearTrace();
  startScreen(say(Text.TimeUp), Text.Home);
  drawBar(Text.Undo, Text.Count, Text.Check);
  openTray(say(Text.TraceToCheck));
  return (input: number) => {
    if (input === Touch.Corner) show("idle");
    else if (input === Input.Start) {
      passTurn();
      showGame();
    } else if (traceInput(input)) {
      const faces = takeWord();
      showVerdict(checkWord(faces), faces);
      tidyAfter(Word.VerdictMs);
    }
  };
}
