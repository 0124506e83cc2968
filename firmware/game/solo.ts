// Playing alone: words are entered against the clock, and the buzzer closes the books.

import { kickWatchdog } from "../../hal/device/system.js";
import { Grade } from "../core/dictionary-format.js";
import { entryAt } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import type { PastRound } from "../core/ranks.js";
import { letterCount } from "../core/scoring.js";
import { everydayCount } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { History, notedRounds, noteRound } from "./history.js";
import { setHourglass } from "./hourglass.js";
import { addEntry, hasRoomIn, Limit, listOf, listsEdition } from "./lists.js";
import { countRecordRound } from "./records.js";
import { changeRound, round, savePoints } from "./round.js";
import { Slot } from "./saved.js";
import { noteConfirmation } from "./series.js";
import { rules } from "./settings.js";
import { finishSolving, isSolved, solution, solveGrid } from "./solving.js";
import { type Outcome, Phase, Refusal, Verdict } from "./terms.js";
import { takeWord, tracedPath } from "./trace.js";
import { pointsWith, verdictOn } from "./verdicts.js";
import { dictionary, gradeOfWord } from "./words.js";

/** Refused entries are kept for review, but must not crowd out the words that count. */
const MAX_LIST_BYTES_FOR_REFUSED = 600;

/** What the entries before `offset` come to. Those after the buzzer count only while the player looks on. */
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
  sum.points = sum.points + pointsWith(verdict, faces);
  if (letterCount(faces) > letterCount(sum.longest)) sum.longest = faces;
}

/** Counting from the start at every word would hold up the keys, so the count goes on from the last. */
export function soloTally(): Readonly<Tally> {
  const edition = listsEdition();
  if (!tally || tally.edition !== edition) {
    tally = { edition, offset: 0, words: 0, everydayWords: 0, points: 0, longest: "" };
  }
  const end = (!rules.isLooking && round.lookedFrom) || listOf(0).length;
  while (tally.offset < end - 1) addToTally(tally, entryAt(listOf(0), tally.offset));
  return tally;
}

/** Those on the grid; 0 until it is solved. */
export function everydayTotal(): number {
  return isSolved && solution ? everydayCount(solution) : 0;
}

export function hasFoundAll(): boolean {
  return everydayTotal() > 0 && soloTally().everydayWords >= everydayTotal();
}

/** Where every everyday word is sought, other entries never use up their room. */
function hasRoomFor(faces: Faces): boolean {
  if (hasRoomIn(Slot.FirstList)) return true;
  const isSought = rules.seeksEveryWord && gradeOfWord(faces) >= Grade.Everyday;
  return isSought && listOf(0).length < Limit.SoughtListBytes;
}

/** The last word of a round that seeks them all empties the hourglass. So may a change of level. */
export function closeIfComplete(): void {
  if (rules.seeksEveryWord && hasFoundAll()) setHourglass(0);
}

/** What submitting a word would tell the player. Asking first shows it sooner. */
export function verdictOnNext(faces: Faces): Verdict {
  const verdict = verdictOn(0, faces, Infinity);
  if (verdict <= Verdict.Hinted && !hasRoomFor(faces)) return Verdict.NoRoom;
  return rules.withholdsVerdicts ? Verdict.Withheld : verdict;
}

export function submitWord(faces: Faces): Outcome {
  if (listOf(0).length > MAX_LIST_BYTES_FOR_REFUSED) {
    if (verdictOn(0, faces, Infinity) > Verdict.Hinted) return;
    if (!hasRoomFor(faces)) return Refusal.NoRoom;
  }
  addEntry(Slot.FirstList, faces);
  attend();
  // Counted now, and not as the next key waits.
  soloTally();
  closeIfComplete();
}

function asPastRound(): PastRound {
  return { found: soloTally().everydayWords, everydayWords: everydayTotal() };
}

/** The history's due, for a round that ended before its grid was solved. */
export function noteLateRound(): void {
  solveGrid(round.grid);
  finishSolving();
  noteRound(asPastRound());
  changeRound({ awaitsHistory: 0 });
}

/** The last solo rounds, oldest first. */
export function pastRounds(): PastRound[] {
  const rounds = notedRounds();
  if (round.awaitsHistory && isSolved) rounds.push(asPastRound());
  return rounds.splice(Math.max(0, rounds.length - History.Rounds));
}

export function closeSoloRound(): void {
  // A word fully traced by the buzzer counts.
  if (tracedPath.length) loadTask("submit")(takeWord());
  const result = soloTally();
  const isRanked = dictionary !== null && !round.unranked;
  savePoints([result.points]);
  const awaitsHistory = dictionary !== null && !isSolved;
  if (!awaitsHistory) noteRound(asPastRound());
  changeRound({
    phase: Phase.Finished,
    awaitsHistory: +awaitsHistory,
    setBest: +(isRanked && countRecordRound(result.points, result.longest)),
  });
  noteConfirmation();
}
