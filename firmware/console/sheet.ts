// boggle.sheet(player) and boggle.verdict(word)

import { hasMember } from "../core/bits.js";
import { facesOfWord, spell } from "../core/grid.js";
import {
  areVerdictsWithheld,
  facesOfLetters,
  fullNameOf,
  holdersOf,
  isCounted,
  lettersOf,
  nameOf,
  phones,
  playerInTurn,
  pointsWith,
  round,
  roundPoints,
  rules,
  seatNames,
  type SheetEntry,
  sheetOf,
  stage,
  verdictOnNext,
} from "../game/queries.js";
import { Phase, Stage, Verdict } from "../game/terms.js";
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

function entered(entry: SheetEntry, player: number): EnteredWord {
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
  return {
    word: spell(lettersOf(entry.faces)),
    verdict: names[entry.verdict as number] || null,
    points: entry.points,
    sharedWith:
      entry.verdict === Verdict.Shared ? numbersOf(holdersOf(entry.faces) & ~(1 << player)) : [],
    note: noteOn(entry),
  };
}

export function enteredWords(player: number): EnteredWord[] {
  return sheetOf(player).map((entry) => entered(entry, player));
}

export function verdict(word: string): EnteredWord | null {
  if (stage() !== Stage.Playing || rules.isTable) return null;
  const faces = facesOfWord(facesOfLetters(word));
  const next = verdictOnNext(faces);
  const isLate = rules.isLooking;
  return entered({ faces, verdict: next, points: isLate ? 0 : pointsWith(next, faces), isLate }, 0);
}

export default function sheet(number: number): Sheet | null {
  const player = number - 1;
  if (player !== (player | 0) || player < 0 || player >= rules.players) return null;
  const isKnown = round.phase !== Phase.None && !areVerdictsWithheld();
  const hasPoints = isKnown && (isCounted(player) || player === playerInTurn());
  return {
    name: fullNameOf(player) || nameOf(player),
    points: hasPoints ? roundPoints()[player] : null,
    words: enteredWords(player),
    isLate: hasMember(round.late, player),
    lostWords: ((phones && phones.lostWords[player]) || []).map((faces) => spell(lettersOf(faces))),
    phoneName: seatNames()[player].split(";")[0],
  };
}
