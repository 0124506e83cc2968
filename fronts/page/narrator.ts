// Tells a screen reader what changes on the LEDs, without the chatter of a clock or a turning strip.

import { appendLine, byId } from "../shared/dom.js";
import type { Session, Sight } from "./session.js";
import { spokenGrid, spokenStrip } from "./spoken.js";
import { texts } from "./wording.js";

const KEPT_LINES = 30;
const ANNOUNCED_SECONDS = [60, 30, 10];
/** In a round: the seconds, and perhaps the score. */
const CLOCK = /^[\d∞ ]*$/;

export function connectNarrator(session: Session): void {
  const log = byId("narration");
  const say = (text: string): void => appendLine(log, text, KEPT_LINES);
  /** What the strip has said since the player last did anything. */
  const heard = new Set<string>();
  let lastGrid = "";
  let lastStrip = "";
  let lastScreen = "";

  function stripNews({ status, reading }: Sight): string {
    if (status.screen !== "playing" || !CLOCK.test(reading.strip))
      return spokenStrip(reading.strip);
    const { secondsLeft } = status;
    return secondsLeft && ANNOUNCED_SECONDS.includes(secondsLeft)
      ? texts.secondsLeft(secondsLeft)
      : "";
  }

  for (const event of ["keydown", "pointerdown", "click"]) {
    addEventListener(event, () => heard.clear(), true);
  }
  session.watch((sight) => {
    const { screen } = sight.status;
    if (screen === "rolling" || screen === "starting") return;
    if (screen !== lastScreen) heard.clear();
    const grid = spokenGrid(sight.reading.cells);
    const strip = stripNews(sight);
    if (grid !== lastGrid) say(grid);
    // A round has no turning pages, and its verdicts do repeat.
    if (strip && strip !== lastStrip && (screen === "playing" || !heard.has(strip))) say(strip);
    heard.add(strip);
    [lastGrid, lastStrip, lastScreen] = [grid, strip, screen];
  });
}
