// The last solo rounds. Each is two numbers, of two digits in base 36.

import type { PastRound } from "../core/ranks.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { appendToSlot, keepEndOfSlot } from "../kernel/slots.js";
import { round } from "./round.js";
import { Slot } from "./saved.js";

export const enum History {
  Rounds = 30,
  RoundBytes = 4,
  HighestNumber = 36 * 36 - 1,
}

function trimToLatest(): string {
  return keepEndOfSlot(Slot.History, History.Rounds * History.RoundBytes);
}

/** Call it before the last round's grid leaves the tray, or its rules change. */
export function completeHistory(): void {
  if (round.awaitsHistory) loadTask("note")();
}

export function noteRound(past: PastRound): void {
  const digits = [past.found, past.everydayWords].map((number) =>
    Math.min(number, History.HighestNumber).toString(36).padStart(2, "0"),
  );
  appendToSlot(Slot.History, digits.join(""));
  trimToLatest();
}

/** Oldest first. */
export function notedRounds(): PastRound[] {
  const text = trimToLatest();
  const numberAt = (at: number): number => parseInt(text.substr(at, 2), 36) as number;
  const rounds: PastRound[] = [];
  for (let at = 0; at < text.length; at += History.RoundBytes) {
    rounds.push({ found: numberAt(at), everydayWords: numberAt(at + 2) });
    attend();
  }
  return rounds;
}
