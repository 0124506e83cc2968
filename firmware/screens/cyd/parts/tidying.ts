import { after } from "../../../kernel/events.js";
import { tidyACube } from "./tracing.js";

/** Outside a round, where the screen's timer is free. */
export function tidyAfter(delayMs: number): void {
  after(delayMs, () => tidyACube() && tidyAfter(1));
}
