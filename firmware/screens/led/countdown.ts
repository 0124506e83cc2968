// 3, 2, 1 before a table round, so that everyone starts together. BACK calls it off.

import { drawStrip } from "../../../hal/led/display.js";
import { Glyph } from "../../art/formats.js";
import { startRound } from "../../game/moves.js";
import { after, Input, type InputHandler } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { drawLid } from "./parts/cells.js";
import { showGame, showRoundInPlay } from "../router.js";

function count(seconds: number): void {
  if (!seconds) {
    startRound();
    return showRoundInPlay();
  }
  after(1000, () => count(seconds - 1));
  play(Tune.CountIn);
  drawLid(Glyph.Digit0 + seconds);
  drawStrip("" + seconds);
}

export default function countdown(): InputHandler {
  count(3);
  return (input) => {
    if (input === Input.Back) showGame();
  };
}
