// After the buzzer, until every phone has handed its list in. The server goes on once all have.

import { Text } from "../../art/tft/texts.js";
import { endGathering } from "../../game/moves.js";
import { awaitedAmong, seatedPlayers } from "../../game/queries.js";
import { after, Input, type InputHandler } from "../../kernel/events.js";
import { showGame } from "../router.js";
import { drawBar, redrawLine, startScreen } from "./parts/layout.js";
import { namesOf } from "./parts/players.js";
import { say } from "./parts/text.js";

const NOTICE_MS = 1400;
const NAMES_TOP = 140;

function drawAwaited(): void {
  redrawLine(say(Text.Awaiting, namesOf(awaitedAmong(seatedPlayers()))), NAMES_TOP);
  after(NOTICE_MS, drawAwaited);
}

export default function gathering(): InputHandler {
  startScreen(say(Text.TimeUp));
  drawBar(0, 0);
  // Mostly the lists are in before anything more needs drawing, and they are kept waiting meanwhile.
  after(NOTICE_MS, () => {
    drawBar(0, Text.Skip, 0);
    drawAwaited();
  });
  return (input) => {
    if (input !== Input.Start) return;
    endGathering(0);
    showGame();
  };
}
