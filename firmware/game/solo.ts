// Playing alone: words are entered against the clock, and the buzzer closes the books.

import { kickWatchdog } from "../../hal/device/system.js";
import { Grade } from "../core/dictionary-format.js";
import type { Faces } from "../core/grid.js";
import { letterCount } from "../core/scoring.js";
import { everydayCount } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import { noteRound } from "./history.js";
import { setHourglass } from "./hourglass.js";
import { addEntry, hasRoomIn, listOf, listsEdition } from "./lists.js";
import { countRecordRound } from "./records.js";
import { changeRound, round, savePoints } from "./round.js";
import { Slot } from "./saved.js";
import { noteConfirmation } from "./series.js";
import { rules } from "./settings.js";
import { isSolved, solution } from "./solving.js";
import { type Outcome, Phase, Refusal, Verdict } from "./terms.js";
import { takeWord, tracedPath } from "./trace.js";
import { pointsWith, verdictOn } from "./verdicts.js";
import { dictionary, gradeOfWord } from "./words.js";

/** Refused entries are kept for review, but must not crowd out the words that count. */
const MAX_LIST_BYTES_FOR_REFUSED = 600;

/** What the entries before `offset` come to. */
export interface Tally {
  edition: number;
  offset: number;
  words: number;
  everydayWords: number;
  points: number;
  longest: Faces;
}

let tally: Tally | null = null;

function addToTally(sum: Tally, faces: Faces): void {
  const verdict = verdictOn(0, faces, sum.offset);
  sum.offset += faces.length + 1;
  attend();
  kickWatchdog();
  if (verdict > Verdict.Hinted) return;
  sum.words++;
  if (gradeOfWord(faces) >= Grade.Everyday) sum.everydayWords++;
  attend();
  sum.points += pointsWith(verdict, faces);
  if (letterCount(faces) > letterCount(sum.longest)) sum.longest = faces;
}

/** Counting from the start at every word would hold up the keys, so the count goes on from the last. */
export function soloTally(): Readonly<Tally> {
  const edition = listsEdition();
  if (!tally || tally.edition !== edition) {
    tally = { edition, offset: 0, words: 0, everydayWords: 0, points: 0, longest: "" };
  }
  const rest = listOf(0).substr(tally.offset + 1);
  if (rest) for (const faces of rest.split(",")) if (faces) addToTally(tally, faces);
  return tally;
}

/** Those on the grid; 0 until it is solved. */
export function everydayTotal(): number {
  return isSolved && solution ? everydayCount(solution) : 0;
}

export function hasFoundAll(): boolean {
  return everydayTotal() > 0 && soloTally().everydayWords >= everydayTotal();
}

/** What submitting a word would tell the player. Asking first shows it sooner. */
export function verdictOnNext(faces: Faces): Verdict {
  const verdict = verdictOn(0, faces, Infinity);
  if (verdict <= Verdict.Hinted && !hasRoomIn(Slot.FirstList)) return Verdict.NoRoom;
  return rules.withholdsVerdicts ? Verdict.Withheld : verdict;
}

/** The last word of a round that seeks them all empties the hourglass. */
export function submitWord(faces: Faces): Outcome {
  if (listOf(0).length > MAX_LIST_BYTES_FOR_REFUSED) {
    if (verdictOn(0, faces, Infinity) > Verdict.Hinted) return;
    if (!hasRoomIn(Slot.FirstList)) return Refusal.NoRoom;
  }
  addEntry(Slot.FirstList, faces);
  attend();
  // Counted now, and not as the next key waits.
  soloTally();
  if (rules.seeksEveryWord && hasFoundAll()) setHourglass(0);
}

export function closeSoloRound(): void {
  // A word fully traced by the buzzer counts.
  if (tracedPath.length) submitWord(takeWord());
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
