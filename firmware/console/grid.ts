// boggle.grid(number)

import { Numbered } from "../core/numbered.js";
import { abandonRound, layGrid } from "../game/flow.js";
import { hasNumberedGrids, numberedGrid } from "../game/numbered.js";
import { Phase, round } from "../game/round.js";
import { chooseLanguage } from "../game/setting-changes.js";
import { currentLanguage, hasSettings } from "../game/settings.js";
import { noteActivity } from "../kernel/activity.js";
import { settle } from "../kernel/events.js";
import { showGame } from "../screens/router.js";
import { isAwakeForConsole } from "./awake.js";

function refuse(reason: string): string {
  console.log("Boggle: " + reason);
  return reason;
}

export default function grid(given: number): string | undefined {
  const number = +given | 0;
  if (number !== +given || number < 1 || number > Numbered.Highest)
    return refuse("grid takes a whole number from 1 to " + Numbered.Highest + ".");
  if (!isAwakeForConsole()) return "not awake yet.";
  if (!hasSettings()) chooseLanguage(currentLanguage());
  if (!hasNumberedGrids()) return refuse("this language has no numbered grids.");
  if (round.phase !== Phase.Finished) abandonRound();
  noteActivity(true);
  layGrid(numberedGrid(number), false, number);
  showGame();
  settle();
  return undefined;
}
