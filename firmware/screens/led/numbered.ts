// Choosing a numbered grid. The first that has not been played is on offer.

import { Message } from "../../art/messages.js";
import { Numbered } from "../../core/numbered.js";
import { layNumber } from "../../game/moves.js";
import { nextNumber } from "../../game/queries.js";
import { type InputHandler, show } from "../../kernel/events.js";
import { say } from "./parts/text.js";
import { askForNumber } from "./parts/number-entry.js";
import { showGame } from "../router.js";

export default function numbered(): InputHandler {
  return askForNumber(
    say(Message.GridNumber, "").trim(),
    nextNumber(),
    Numbered.Highest,
    (number) => {
      if (!number) return show("menu", "number");
      layNumber(number);
      showGame();
    },
  );
}
