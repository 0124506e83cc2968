// Rounds of "find them all" that have been left for another day. Each language keeps one.

import type { Entries } from "../core/entries.js";
import { CELL_COUNT, type Grid } from "../core/grid.js";
import { setSlot, slots } from "../kernel/slots.js";
import { listOf } from "./lists.js";
import { round } from "./round.js";
import { Slot } from "./saved.js";
import { settings } from "./settings.js";
import { Setting } from "./terms.js";

/** Saved as JSON: the language, and then these. It is cut up by hand, since parsing makes four copies. */
export interface KeptRound {
  grid: Grid;
  number: number;
  unranked: number;
  entries: Entries;
  hinted: Entries;
}

/** Enough to reach the entries. */
const HEAD_BYTES = 40;

function isOwn(slot: Slot): boolean {
  return slots[slot].substr(0, 6).split(",")[0] === "" + settings[Setting.Language];
}

/** Each has a slot to itself, so that only one is ever copied. With none free, languages share the first. */
function keptSlot(): Slot {
  const places = [
    Slot.KeptRound,
    Slot.MoreKeptRounds,
    Slot.MoreKeptRounds + 1,
    Slot.MoreKeptRounds + 2,
  ];
  return (
    places.find((slot) => isOwn(slot)) || places.find((slot) => !slots[slot]) || Slot.KeptRound
  );
}

/** Among entries, saved or not. A slip of a letter or two is not worth keeping. */
function hasWords(text: string): boolean {
  return /,[a-\x7f][a-\x7f][a-\x7f]|,q[a-\x7f]/.test(text);
}

/** In this language, and with words. */
export function hasKeptRound(): boolean {
  return isOwn(keptSlot()) && hasWords(slots[keptSlot()]);
}

/** Whether leaving the round in hand would lose either it or the one that is kept. */
export function wouldLoseARound(): boolean {
  return hasWords(listOf(0)) && hasWords(slots[keptSlot()]);
}

/** One with words makes way only when told to, and only for another with words. */
export function keepRound(replaces: boolean): void {
  const isFree = !hasWords(slots[keptSlot()]) || (replaces && hasWords(listOf(0)));
  const head = [
    settings[Setting.Language],
    '"' + round.grid + '"',
    round.number,
    round.unranked,
  ].join();
  if (isFree) setSlot(keptSlot(), head + ',"' + listOf(0) + '","' + slots[Slot.Rulings] + '"');
}

export function takeKeptRound(): KeptRound | null {
  const slot = keptSlot();
  if (!isOwn(slot)) return null;
  const text = slots[slot];
  const head = text.substr(0, HEAD_BYTES).split('"');
  const numbers = head[2].split(",");
  const start = head.splice(0, 3).join('"').length + 1;
  const end = text.indexOf('"', start);
  setSlot(slot, "");
  return {
    grid: text.substr(text.indexOf('"') + 1, CELL_COUNT),
    number: +numbers[1],
    unranked: +numbers[2],
    entries: text.substring(start, end),
    hinted: text.substring(end + '","'.length, text.length - 1),
  };
}
