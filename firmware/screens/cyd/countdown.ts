// 3, 2, 1 before a table round, so that everyone starts together.

import { drawCube } from "../../../hal/cyd/cubes.js";
import { clearGlass } from "../../../hal/cyd/paint.js";
import { Colour, Face } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { startRound } from "../../game/moves.js";
import { after, Input, type InputHandler } from "../../kernel/events.js";
import { play, Tune } from "../../kernel/sound.js";
import { showGame, showRoundInPlay } from "../router.js";
import { drawBar, drawHeadline } from "./parts/layout.js";
import { say } from "./parts/text.js";

const TITLE_TOP = 70;

function count(seconds: number): void {
  if (!seconds) {
    startRound();
    return showRoundInPlay();
  }
  after(1000, () => count(seconds - 1));
  play(Tune.CountIn);
  for (const middle of [5, 6, 9, 10]) drawCube(middle, "" + seconds, Face.Amber);
}

export default function countdown(): InputHandler {
  clearGlass();
  count(3);
  drawHeadline(say(Text.PencilsReady), TITLE_TOP, Colour.White);
  drawBar(Text.Cancel, 0);
  return (input) => {
    if (input === Input.Back) showGame();
  };
}
