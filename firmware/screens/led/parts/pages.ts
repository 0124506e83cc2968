// A strip that turns through a few pages while the device waits, with any warnings last.

import { drawStrip } from "../../../../hal/led/display.js";
import { Message } from "../../../art/messages.js";
import { canSave, dictionaryState } from "../../../game/queries.js";
import { after } from "../../../kernel/events.js";
import { Battery, batteryVolts } from "../../../kernel/power.js";
import { say } from "./text.js";

const PAGE_MS = 1400;

export function dictionaryWarning(): string {
  return say(dictionaryState === "missing" ? Message.NoDictionary : Message.BadDictionary);
}

function turnTo(page: number, pagesNow: () => string[]): void {
  const pages = pagesNow();
  if (dictionaryState !== "ok") pages.push(dictionaryWarning());
  if (batteryVolts && batteryVolts < Battery.LowVolts) pages.push(say(Message.LowBattery));
  if (!canSave) pages.push(say(Message.NoSaves));
  const shown = page % pages.length;
  drawStrip(pages[shown]);
  after(PAGE_MS, () => turnTo(shown + 1, pagesNow));
}

/** `pagesNow` is asked again at each turn. This takes the screen's timer. */
export function turnPages(pagesNow: () => string[]): void {
  turnTo(0, pagesNow);
}

/** Shows one text for a while before the pages. */
export function announceThenTurnPages(text: string, pagesNow: () => string[]): void {
  drawStrip(text);
  after(PAGE_MS, () => turnTo(0, pagesNow));
}
