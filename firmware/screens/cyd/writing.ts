// A round at a table. Everyone writes on paper or on a phone, so the cubes take no touch.

import { forgetBar } from "../../../hal/cyd/paint.js";
import { Text } from "../../art/tft/texts.js";
import { turnTray } from "../../game/moves.js";
import { isHourglassRunning, phones } from "../../game/queries.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { pause } from "../parts/round-clock.js";
import { drawLine } from "./parts/layout.js";
import { Button, followClock, runClock, startRoundScreen } from "./parts/round-head.js";
import { say } from "./parts/text.js";
import { drawGrid } from "./parts/tray.js";

const ADVICE_TOP = 292;

export default function writing(): InputHandler {
  startRoundScreen();
  drawLine(say(phones ? Text.WriteOnPhones : Text.WriteOnPaper), ADVICE_TOP);
  forgetBar();
  drawGrid();
  runClock();
  return (input: number) => {
    if (!isHourglassRunning()) followClock();
    else if (input === Button.Pause || input === Input.HoldStart) pause();
    else if (input === Button.Turn || input === Input.HoldEnter) {
      turnTray();
      drawGrid();
    }
  };
}
