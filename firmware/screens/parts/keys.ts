import { isKeyDown } from "../../../hal/device/keys.js";
import { after, type Input } from "../../kernel/events.js";

const RELEASE_POLL_MS = 10;

/** For a button that does something else when it is held. This takes the screen's timer. */
export function onceUp(button: Input, action: () => void): void {
  if (isKeyDown(button as number)) after(RELEASE_POLL_MS, () => onceUp(button, action));
  else action();
}
