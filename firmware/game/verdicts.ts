// A word's verdict and points. They follow from the lists, the rulings and the dictionary. Nothing
// else derives them, but for tally.ts, which does the same for a whole table as machine code.

import { hasMember } from "../core/bits.js";
import { findEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { letterCount, pointsFor } from "../core/scoring.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { slots } from "../kernel/slots.js";
import { handicapInRound, shortestFor } from "./handicaps.js";
import { enteredBytes, listOf, listsEdition, scoredListOf } from "./lists.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { Rulings, verdictByGrade } from "./tally.js";
import { Handicap, Verdict } from "./terms.js";
import { gradeOfWord } from "./words.js";

/** What a word has before it among the rulings. With a sign, a table's outlasts the dictionary. */
export const enum Ruling {
  Allowed = "+",
  Struck = "-",
  Hinted = "?",
}

function rulingsOn(faces: Faces): number {
  const has = (sign: Ruling): boolean => findEntry(slots[Slot.Rulings], sign + faces) >= 0;
  if (has(Ruling.Allowed)) return Rulings.Allowed;
  return has(Ruling.Struck) ? Rulings.Struck : Rulings.Hinted * +has(Ruling.Hinted);
}

/** On a word by itself, whoever has it. */
export function verdictOnWord(faces: Faces, shortest: number): Verdict {
  if (faces.length < shortest && letterCount(faces) < shortest) return Verdict.TooShort;
  const rulings = slots[Slot.Rulings] ? rulingsOn(faces) : 0;
  return verdictByGrade(gradeOfWord(faces), rules.leastGrade, rulings);
}

/** The players who entered `faces`, a bit each. */
export function holdersOf(faces: Faces): number {
  let holders = 0;
  for (let player = 0; player < rules.players; player++) {
    if (findEntry(listOf(player), faces) >= 0) holders |= 1 << player;
    if (player % 2) attend();
  }
  return holders;
}

/** Whether another of its holders could have scored it. */
export function isCancelledFor(player: number, faces: Faces, holders: number): boolean {
  if (handicapInRound(player) === Handicap.Safe) return false;
  for (let rival = 0; holders >> rival; rival++) {
    const hasIt = rival !== player && hasMember(holders, rival);
    if (hasIt && shortestFor(rival) <= letterCount(faces)) return true;
  }
  return false;
}

/** On the entry at `offset` in a player's list, or with Infinity on one that would be added. */
export function verdictOn(player: number, faces: Faces, offset: number): Verdict {
  const verdict = verdictOnWord(faces, rules.isTable ? shortestFor(player) : rules.shortest);
  if (verdict > Verdict.Hinted) return verdict;
  const first = findEntry(listOf(player), faces);
  if (first >= 0 && first < offset) return Verdict.Repeated;
  return rules.isTable && isCancelledFor(player, faces, holdersOf(faces))
    ? Verdict.Shared
    : verdict;
}

export function pointsWith(verdict: Verdict, faces: Faces): number {
  return verdict ? 0 : pointsFor(faces);
}

/** By player. */
export interface Count {
  points: number[];
  /** A digit for each entry, its `Verdict`. */
  verdicts: string[];
}

let lastCount: Count;
/** The state that it was made from. */
let lastCountBasis = "";

export function listCount(): Count {
  const basis = [listsEdition(), enteredBytes, slots[Slot.Settings]].join();
  if (basis !== lastCountBasis) lastCount = loadTask("count")();
  lastCountBasis = basis;
  return lastCount;
}

/** Once each, in entry order. */
export function wordsThatCount(player: number): Faces[] {
  const verdicts = listCount().verdicts[player] || "";
  return scoredListOf(player)
    .split(",")
    .filter((_, nth) => nth > 0 && +verdicts[nth - 1] <= Verdict.Hinted);
}
