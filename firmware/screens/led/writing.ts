// A round at a table. Everyone writes on paper, so the keys are closed. Holding START pauses,
// and holding ENTER turns the tray.

import { isHourglassRunning } from "../../game/queries.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { pause } from "../parts/round-clock.js";
import { turnGrid, uncoverGrid, updateRound } from "./parts/round-strip.js";

export default function writing(): InputHandler {
  uncoverGrid();
  return (input) => {
    if (!isHourglassRunning()) updateRound();
    else if (input === Input.HoldStart) pause();
    else if (input === Input.HoldEnter) turnGrid();
  };
}
