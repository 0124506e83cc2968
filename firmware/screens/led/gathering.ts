// After the buzzer, until every phone has handed its list in. The grid stays lit, and the strip says
// whose lists are missing. START goes on without them; otherwise the server does, once all are in.

import { drawStrip } from "../../../hal/led/display.js";
import { Message } from "../../art/messages.js";
import { endGathering } from "../../game/moves.js";
import { phones } from "../../game/queries.js";
import { after, Input, type InputHandler } from "../../kernel/events.js";
import { say } from "./parts/text.js";
import { drawGrid } from "./parts/cells.js";
import { turnPages } from "./parts/pages.js";
import { namePlayers } from "./parts/player-rows.js";
import { showGame } from "../router.js";

const NOTICE_MS = 1400;

function pages(): string[] {
  return [
    say(Message.Awaiting),
    namePlayers(phones ? phones.awaited() : 0),
    say(Message.StartToSkip),
  ];
}

export default function gathering(hasJustEnded?: boolean): InputHandler {
  const drawAll = (): void => {
    drawGrid();
    turnPages(pages);
  };
  // Mostly the lists are in before anything more needs drawing, and they are kept waiting meanwhile.
  if (hasJustEnded) {
    drawStrip(say(Message.TimeUp));
    after(NOTICE_MS, drawAll);
  } else drawAll();
  return (input) => {
    if (input !== Input.Start) return;
    endGathering(0);
    showGame();
  };
}
