// The search's second half: counting a word, keeping it, and putting the kept ones in order. It is
// in the same subset, and each function does one short step.

import { Grade } from "./dictionary-format.js";
import { QuLetter } from "./grid.js";
import { pointsForLetters } from "./scoring.js";
import { Cells, Facts, Merit, Stage, Work } from "./search-layout.js";

function meritOf(grade: number, letters: number): number {
  const length = letters < Merit.MostLetters ? letters : Merit.MostLetters;
  if (grade === Grade.NeverOffered) return Merit.NeverOffered;
  if (grade === Grade.Rare) return length;
  return Merit.Everyday + 2 * length + (grade === Grade.Frequent ? Merit.FrequentBonus : 0);
}

function keep(work: Int32Array, merit: number, cubes: number): void {
  const at = Work.FirstWord + Facts.WordInts * work[Work.KeptWords]++;
  work[at] = work[Work.Path];
  work[at + 1] = work[Work.Grade] | (merit << Facts.MeritShift) | ((cubes - 1) << Facts.CubesShift);
  work[Work.Kept + merit]++;
  if (cubes > Cells.InAnInteger) {
    work[at + 1] |= ++work[Work.Tails] << Facts.TailShift;
    work[work[Work.Length] - work[Work.Tails]] = work[Work.Tail];
  }
}

/** Counts the word that has been traced, and keeps it if there is room. */
export function record(work: Int32Array): void {
  const cubes = work[Work.Cubes];
  let letters = cubes;
  for (let qus = work[Work.Taken] & work[Work.CellsOfLetter + QuLetter.Number]; qus; qus &= qus - 1)
    letters++;
  const merit = meritOf(work[Work.Grade], letters);
  const ints = cubes > Cells.InAnInteger ? Facts.WordInts + 1 : Facts.WordInts;
  work[Work.NextStage] = Stage.Walk;
  if (work[Work.Grade] < work[Work.LeastGrade] || letters < work[Work.LeastLetters]) return;
  if (work[Work.IsSecondWalk]) {
    if (merit < work[Work.LeastMerit]) return;
    if (merit === work[Work.LeastMerit]) work[Work.Room] -= ints;
    if (merit > work[Work.LeastMerit] || work[Work.Room] >= 0) keep(work, merit, cubes);
    return;
  }
  const points = pointsForLetters(letters);
  work[Work.Words]++;
  work[Work.Points] += points;
  if (work[Work.Grade] >= Grade.Everyday) {
    work[Work.EverydayWords]++;
    if (letters > work[Work.MostEverydayLetters]) work[Work.MostEverydayLetters] = letters;
  }
  work[Work.Wanted + merit] += ints;
  work[Work.Room] -= ints;
  if (work[Work.Room] >= 0) keep(work, merit, cubes);
}

/**
 * After a walk. If the words did not fit, this shares the room out from the highest merit down, and
 * then gives 1: walk again.
 */
export function apportion(work: Int32Array): number {
  const nth = work[Work.Cursor]++;
  if (!nth) {
    if (work[Work.Room] >= 0 || work[Work.IsSecondWalk]) {
      work[Work.Cursor] = work[Work.OfferedWords] = 0;
      work[Work.NextStage] = Stage.Rank;
      return 0;
    }
    work[Work.Room] = work[Work.Length] - Work.FirstWord;
    work[Work.LeastMerit] = -1;
  }
  const merit = Merit.Count - 1 - nth;
  work[Work.Kept + merit] = 0;
  if (work[Work.LeastMerit] < 0) {
    if (work[Work.Wanted + merit] > work[Work.Room]) work[Work.LeastMerit] = merit;
    else work[Work.Room] -= work[Work.Wanted + merit];
  }
  if (merit) return 0;
  work[Work.KeptWords] = work[Work.Tails] = 0;
  work[Work.IsSecondWalk] = 1;
  return 1;
}

/** Gives one more merit its ranks, from the highest merit down. */
export function rank(work: Int32Array): void {
  const merit = Merit.Count - 1 - work[Work.Cursor]++;
  const first = work[Work.OfferedWords];
  work[Work.Wanted + merit] = first + work[Work.Kept + merit];
  work[Work.Kept + merit] = first;
  if (merit) {
    work[Work.OfferedWords] = work[Work.Wanted + merit];
  } else {
    work[Work.Cursor] = Merit.Count - 1;
    work[Work.NextStage] = Stage.Sort;
  }
}

/** Swaps one word into its merit's ranks, where it stays. */
export function sort(work: Int32Array): void {
  const filling = work[Work.Cursor];
  if (work[Work.Kept + filling] === work[Work.Wanted + filling]) {
    if (--work[Work.Cursor] < 0) work[Work.NextStage] = Stage.Done;
    return;
  }
  const from = Work.FirstWord + Facts.WordInts * work[Work.Kept + filling];
  const path = work[from];
  const facts = work[from + 1];
  const to =
    Work.FirstWord +
    Facts.WordInts * work[Work.Kept + ((facts >> Facts.MeritShift) & Facts.MeritBits)]++;
  work[from] = work[to];
  work[from + 1] = work[to + 1];
  work[to] = path;
  work[to + 1] = facts;
}
