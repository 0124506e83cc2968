// Playing alone: words are entered against the clock, and the buzzer closes the books.

import { attend } from "../kernel/events.js";
import { Grade } from "../core/dictionary-format.js";
import { Verdict, wordsAmong } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { everydayCount } from "../core/solution.js";
import { letterCount } from "../core/scoring.js";
import { noteRound } from "./history.js";
import { usualShortest } from "./levels.js";
import {
  addEntry,
  giftEntry,
  hasRoomIn,
  isWordInLongRun,
  listOf,
  listsEdition,
  verdictFor,
  worthOf,
} from "./lists.js";
import { countRecordRound } from "./records.js";
import { changeRound, Phase, round, savePoints } from "./round.js";
import { Slot } from "./saved.js";
import { noteConfirmation } from "./series.js";
import { takeWord, trace } from "./trace.js";
import { isHunting } from "./settings.js";
import { isSolved, solution } from "./solving.js";
import { dictionary, gradeOfWord } from "./words.js";

/** Refused entries are kept for review, but must not crowd out the words that count. */
const MAX_LIST_BYTES_FOR_REFUSED = 600;

/** What the first `bytes` of the list come to. */
export interface Tally {
  edition: number;
  bytes: number;
  words: number;
  everydayWords: number;
  points: number;
  longest: Faces;
}

let tally: Tally | null = null;

/** Counting from the start at every word would hold up the keys, so the count goes on from the last. */
export function soloTally(): Readonly<Tally> {
  const list = listOf(0);
  if (!tally || tally.edition !== listsEdition()) {
    tally = {
      edition: listsEdition(),
      bytes: 0,
      words: 0,
      everydayWords: 0,
      points: 0,
      longest: "",
    };
  }
  if (tally.bytes === list.length) return tally;
  for (const faces of wordsAmong(
    list.substr(tally.bytes),
    list.substr(0, tally.bytes),
    isWordInLongRun,
  )) {
    if (letterCount(faces) < usualShortest()) continue;
    tally.words++;
    if (gradeOfWord(faces) >= Grade.Everyday) tally.everydayWords++;
    attend();
    tally.points = tally.points + worthOf(faces);
    if (letterCount(faces) > letterCount(tally.longest)) tally.longest = faces;
  }
  tally.bytes = list.length;
  return tally;
}

/** Null if the word would count and the list has no room for it. */
export function judgeSoloWord(faces: Faces): Verdict | null {
  const verdict = verdictFor(0, faces, Infinity);
  return verdict === Verdict.Accepted && !hasRoomIn(Slot.FirstList) ? null : verdict;
}

export function keepSoloWord(faces: Faces, verdict: Verdict | null): void {
  if (verdict === Verdict.Accepted || listOf(0).length <= MAX_LIST_BYTES_FOR_REFUSED) {
    addEntry(Slot.FirstList, faces);
  }
}

/** Those on the grid; 0 until it is solved. */
export function everydayTotal(): number {
  return isSolved && solution ? everydayCount(solution) : 0;
}

export function hasFoundAll(): boolean {
  return everydayTotal() > 0 && soloTally().everydayWords >= everydayTotal();
}

export function isHuntOver(): boolean {
  return isHunting() && hasFoundAll();
}

export function noteHint(): void {
  changeRound({ unranked: 1 });
}

/** It still has to be entered, and then scores nothing. */
export function giveAway(faces: Faces): void {
  if (worthOf(faces) && hasRoomIn(Slot.Rulings)) addEntry(Slot.Rulings, giftEntry(faces));
}

export function closeSoloRound(): void {
  // A word fully traced by the buzzer counts.
  if (trace.path.length) {
    const faces = takeWord();
    keepSoloWord(faces, judgeSoloWord(faces));
  }
  const result = soloTally();
  const isRanked = dictionary !== null && !round.unranked;
  savePoints([result.points]);
  noteRound({ found: result.everydayWords, everydayWords: everydayTotal() });
  changeRound({
    phase: Phase.Finished,
    setBest: +(isRanked && countRecordRound(result.points, result.longest)),
  });
  noteConfirmation();
}
