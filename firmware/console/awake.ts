import { stage } from "../game/queries.js";
import { Stage } from "../game/terms.js";
import { noteActivity } from "../kernel/activity.js";
import { screenName, show } from "../kernel/events.js";
import { screenForGame, showGame } from "../screens/router.js";

/** Until the saves are restored, a change would be written over them. */
export function isAwakeForConsole(): boolean {
  if (screenName === "starting") console.log("Boggle: not awake yet. Press START and try again.");
  return screenName !== "starting";
}

/** At the next `settle`, shows what a move from the console has led to. A round in play goes on as it is. */
export function showOutcome(isRoll?: boolean): void {
  noteActivity(true);
  if (isRoll) show("rolling");
  else if (stage() !== Stage.Playing || screenForGame() !== screenName) showGame();
}
