import { screenName } from "../kernel/events.js";

/** Until the saves are restored, a change would be written over them. */
export function isAwakeForConsole(): boolean {
  if (screenName === "starting") console.log("Boggle: not awake yet. Press START and try again.");
  return screenName !== "starting";
}
