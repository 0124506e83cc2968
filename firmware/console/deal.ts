// boggle.deal(letters, isSeenBefore)

import { CELL_COUNT } from "../core/grid.js";
import { abandonRound, layGrid } from "../game/flow.js";
import { Phase, round } from "../game/round.js";
import { chooseLanguage } from "../game/setting-changes.js";
import { currentLanguage, hasSettings } from "../game/settings.js";
import { noteActivity } from "../kernel/activity.js";
import { settle } from "../kernel/events.js";
import { showGame } from "../screens/router.js";
import { isAwakeForConsole } from "./awake.js";

export default function deal(letters: string, isSeenBefore?: boolean): void {
  const grid = String(letters).toLowerCase();
  if (grid.length !== CELL_COUNT || !grid.split("").every((face) => face >= "a" && face <= "z")) {
    // Printed, not thrown: an uncaught error restarts the device.
    return console.log("Boggle: deal takes 16 letters from a to z, with q for Qu.");
  }
  if (!isAwakeForConsole()) return;
  if (!hasSettings()) chooseLanguage(currentLanguage());
  if (round.phase !== Phase.Finished) abandonRound();
  noteActivity(true);
  layGrid(grid, !!isSeenBefore);
  showGame();
  settle();
}
