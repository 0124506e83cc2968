import { Input, show } from "../../../kernel/events.js";
import { onceUp } from "../../parts/keys.js";

/** A change of screen while ENTER is down would cancel the hold that opens the menu. */
export function showReview(input: Input): void {
  if (input === Input.Enter) onceUp(input, () => show("review", input));
  else show("review", input);
}
