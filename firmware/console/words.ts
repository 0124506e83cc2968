// boggle.missed(from, count) and boggle.isWord(word)

import { kickWatchdog } from "../../hal/device/system.js";
import { CELL_COUNT, facesAlong, facesOfWord, spell } from "../core/grid.js";
import { pointsFor } from "../core/scoring.js";
import { everydayCount, offeredCount } from "../core/solution.js";
import { showAnswers } from "../game/moves.js";
import { checkWord, facesOfLetters, lettersOf, missedPath, round } from "../game/queries.js";
import { Verdict } from "../game/terms.js";
import { settle } from "../kernel/events.js";
import type { MissedPage } from "./api.js";

/** More at once would not fit in the board's memory. */
const MOST_WORDS_A_PAGE = 20;

export function missed(from?: number, count?: number): MissedPage | null {
  const solved = showAnswers();
  if (!solved) return null;
  settle();
  const wanted = Math.min(count || MOST_WORDS_A_PAGE, MOST_WORDS_A_PAGE);
  const words: MissedPage["words"] = [];
  let rank = Math.max(0, (from as number) | 0);
  for (; rank < offeredCount(solved) && words.length < wanted; rank++) {
    const path = missedPath(solved, rank);
    kickWatchdog();
    if (!path) continue;
    const faces = facesAlong(round.grid, path);
    const isEveryday = rank < everydayCount(solved);
    words.push({ word: spell(lettersOf(faces)), points: pointsFor(faces), isEveryday, path });
  }
  return { words, next: rank < offeredCount(solved) ? rank : null };
}

export function isWord(word: string): boolean | null {
  const faces = facesOfWord(facesOfLetters(word));
  if (!faces || faces.length > CELL_COUNT) return false;
  const verdict = checkWord(faces);
  return verdict === Verdict.Withheld ? null : verdict <= Verdict.Hinted;
}
