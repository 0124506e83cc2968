// The screens that only the touch board has, and what `show` gives each.

import type { Entry } from "../keypad.js";
import type { Step } from "./guide.js";
import type { Wish } from "./wishes.js";

declare module "../../../kernel/overlays.js" {
  interface Screens {
    help: never;
    wish: Wish;
    setting: Step;
    keypad: Entry;
    players: Step;
    letters: Step;
    /** Whether they are the missed ones, and not those that were entered. */
    words: boolean;
  }
}
