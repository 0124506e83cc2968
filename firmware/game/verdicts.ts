// A word's verdict and points. They follow from the lists, the rulings and the dictionary, and
// nothing else derives them.

import { kickWatchdog } from "../../hal/device/system.js";
import { hasMember } from "../core/bits.js";
import { type Entries, findEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { letterCount, pointsFor } from "../core/scoring.js";
import { attend } from "../kernel/events.js";
import { slots } from "../kernel/slots.js";
import { handicapInRound, shortestFor } from "./handicaps.js";
import { listOf, scoredListOf } from "./lists.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { Handicap, Verdict } from "./terms.js";
import { gradeOfWord } from "./words.js";

/** What a word has before it among the rulings. With a sign, a table's outlasts the dictionary. */
export const enum Ruling {
  Allowed = "+",
  Struck = "-",
  Hinted = "?",
}

function verdictByRuling(rulings: Entries, faces: Faces, listed: Verdict): Verdict {
  const contrary = listed ? Ruling.Allowed : Ruling.Struck;
  if (findEntry(rulings, contrary + faces) >= 0) {
    return listed ? Verdict.Accepted : Verdict.Unknown;
  }
  return !listed && findEntry(rulings, Ruling.Hinted + faces) >= 0 ? Verdict.Hinted : listed;
}

/** On a word by itself, whoever has it. */
export function verdictOnWord(faces: Faces, shortest: number): Verdict {
  if (faces.length < shortest && letterCount(faces) < shortest) return Verdict.TooShort;
  const grade = gradeOfWord(faces);
  const unlisted = grade ? Verdict.Rare : Verdict.Unknown;
  const listed = grade < rules.leastGrade ? unlisted : Verdict.Accepted;
  return slots[Slot.Rulings] ? verdictByRuling(slots[Slot.Rulings], faces, listed) : listed;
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

/** In capitals, since Espruino would hide a key named "constructor". */
function keysOf(list: Entries): string[] {
  return list.toUpperCase().split(",");
}

function longEnough(list: Entries, leastLetters: number): string {
  return list
    .split(",")
    .filter((faces) => letterCount(faces) >= leastLetters)
    .join();
}

/** `isCancelledFor` over a whole list: a key is found much faster than a substring. */
function uncancelledKeys(player: number): string[] {
  const own: Record<string, boolean> = {};
  for (const key of keysOf(scoredListOf(player))) own[key] = true;
  for (let rival = 0; rival < rules.players; rival++) {
    if (rival === player || handicapInRound(player) === Handicap.Safe) continue;
    attend();
    kickWatchdog();
    const least = shortestFor(rival);
    const theirs = least > shortestFor(player) ? longEnough(listOf(rival), least) : listOf(rival);
    for (const key of keysOf(theirs)) delete own[key];
  }
  return Object.keys(own);
}

/** Once each, in entry order. */
export function wordsThatCount(player: number): Faces[] {
  const shortest = shortestFor(player);
  const words: Faces[] = [];
  for (const key of uncancelledKeys(player)) {
    const faces = key.toLowerCase();
    attend();
    kickWatchdog();
    if (verdictOnWord(faces, shortest) <= Verdict.Hinted) words.push(faces);
  }
  return words;
}
