// boggle.sheet(player)

import { hasMember } from "../core/bits.js";
import { spell } from "../core/grid.js";
import {
  areVerdictsWithheld,
  holdersOf,
  isCounted,
  lettersOf,
  nameOf,
  playerInTurn,
  round,
  roundPoints,
  rules,
  type SheetEntry,
  sheetOf,
} from "../game/queries.js";
import { Phase, Verdict } from "../game/terms.js";
import type { EnteredWord, Sheet } from "./api.js";

/** The players of a set, from 1. */
export function numbersOf(players: number): number[] {
  return [1, 2, 3, 4, 5, 6, 7, 8].filter((number) => hasMember(players, number - 1));
}

function noteOn(entry: SheetEntry): EnteredWord["note"] {
  if (entry.verdict === Verdict.Rare) return "rare";
  if (entry.verdict === Verdict.Hinted) return "hinted";
  return entry.isLate && entry.verdict === Verdict.Accepted ? "late" : null;
}

export function enteredWords(player: number): EnteredWord[] {
  // By `Verdict`.
  const names = [
    "accepted",
    "accepted",
    "shared",
    "repeated",
    "short",
    "unknown",
    "unknown",
  ] as const;
  return sheetOf(player).map((entry) => ({
    word: spell(lettersOf(entry.faces)),
    verdict: names[entry.verdict as number] || null,
    points: entry.points,
    sharedWith:
      entry.verdict === Verdict.Shared ? numbersOf(holdersOf(entry.faces) & ~(1 << player)) : [],
    note: noteOn(entry),
  }));
}

export default function sheet(number: number): Sheet | null {
  const player = number - 1;
  if (player !== (player | 0) || player < 0 || player >= rules.players) return null;
  const isKnown = round.phase !== Phase.None && !areVerdictsWithheld();
  const hasPoints = isKnown && (isCounted(player) || player === playerInTurn());
  return {
    name: nameOf(player),
    points: hasPoints ? roundPoints()[player] : null,
    words: enteredWords(player),
    isLate: hasMember(round.late, player),
  };
}
