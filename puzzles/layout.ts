// Lays some words on one tray, by backtracking. The cells that they do not need stay blank.

import { CELL_COUNT, type Faces } from "../firmware/core/grid.js";
import { randomBelow, type RandomState } from "../firmware/core/random.js";
import type { RudeFinder } from "./rude-finder.js";
import { shuffled } from "./seeded.js";
import { ALL_CELLS, BLANK, lowestCell, NEIGHBOURS, type Tray } from "./tray.js";

/** A bad first word wastes all the steps below it, so many short tries beat one long one. */
const STEPS_PER_TRY = 3000;

export interface Word {
  faces: Faces;
  codes: number[];
  /** For each code, how many of the word's cubes show it. */
  counts: Map<number, number>;
  /** The rude words that a tray may spell if it has this one. */
  excused: Faces[];
}

/** Work is counted in steps, never in time, so that a seed gives the same grids on any machine. */
export interface Search {
  random: RandomState;
  rude: RudeFinder;
  steps: number;
}

export function wordOf(faces: Faces, rude: RudeFinder): Word {
  const codes = Array.from(faces, (face) => face.charCodeAt(0));
  const counts = new Map<number, number>();
  for (const code of codes) counts.set(code, (counts.get(code) ?? 0) + 1);
  return { faces, codes, counts, excused: rude.within(faces) };
}

function facesNeeded(words: Word[]): Map<number, number> {
  const needed = new Map<number, number>();
  for (const { counts } of words) {
    for (const [code, count] of counts) needed.set(code, Math.max(count, needed.get(code) ?? 0));
  }
  return needed;
}

/** The fewest cubes that these words could share. */
export function cubesNeeded(words: Word[]): number {
  let cubes = 0;
  for (const count of facesNeeded(words).values()) cubes += count;
  return cubes;
}

export function isClean(tray: Tray, words: Word[], rude: RudeFinder): boolean {
  return rude.on(tray).every((found) => words.some(({ excused }) => excused.includes(found)));
}

function tryLayout(words: Word[], search: Search): Tray | null {
  const tray = new Uint16Array(CELL_COUNT);
  const lastStep = search.steps + STEPS_PER_TRY;
  const needed = facesNeeded(words);
  // By code. Beyond what is needed, a face may be laid again only while there are cubes to spare.
  const unlaid = new Int8Array(Math.max(...needed.keys()) + 1);
  const cellsOf = new Uint16Array(unlaid.length);
  for (const [code, count] of needed) unlaid[code] = count;
  cellsOf[BLANK] = ALL_CELLS;
  let spare = CELL_COUNT - cubesNeeded(words);

  function lay(cell: number, code: number): void {
    tray[cell] = code;
    cellsOf[code] ^= 1 << cell;
    cellsOf[BLANK] ^= 1 << cell;
    if (unlaid[code]-- <= 0) spare--;
  }

  function lift(cell: number, code: number): void {
    tray[cell] = BLANK;
    cellsOf[code] ^= 1 << cell;
    cellsOf[BLANK] ^= 1 << cell;
    if (++unlaid[code] <= 0) spare++;
  }

  /** Tries each way to go on from `nth`, until `isDone` likes one. The tray is left as it was. */
  function trace(
    codes: number[],
    nth: number,
    choices: number,
    used: number,
    isDone: () => boolean,
  ): boolean {
    if (nth === codes.length) return isDone();
    if (++search.steps > lastStep) return false;
    const code = codes[nth];
    for (let left = choices & cellsOf[code]; left; left &= left - 1) {
      const cell = lowestCell(left);
      if (trace(codes, nth + 1, NEIGHBOURS[cell] & ~used, used | (1 << cell), isDone)) return true;
    }
    let blanks = unlaid[code] > 0 || spare > 0 ? choices & cellsOf[BLANK] : 0;
    while (blanks) {
      const later = blanks & (ALL_CELLS << randomBelow(search.random, CELL_COUNT));
      const cell = lowestCell(later || blanks);
      blanks ^= 1 << cell;
      lay(cell, code);
      const isLaid = trace(codes, nth + 1, NEIGHBOURS[cell] & ~used, used | (1 << cell), isDone);
      lift(cell, code);
      if (isLaid) return true;
    }
    return false;
  }

  let result: Tray | null = null;
  const canStillFit = ({ codes }: Word): boolean => trace(codes, 0, ALL_CELLS, 0, () => true);

  function layAll([word, ...rest]: Word[]): boolean {
    if (!word) result = tray.slice();
    const goOn = (): boolean =>
      rest.every(canStillFit) && isClean(tray, words, search.rude) && layAll(rest);
    return !word || trace(word.codes, 0, ALL_CELLS, 0, goOn);
  }

  // Long words first, with some chance in their order.
  layAll(
    shuffled(words, search.random).sort((a, b) => (b.codes.length >> 1) - (a.codes.length >> 1)),
  );
  return result;
}

/** Null if so many tries find no tray that holds them all and spells nothing rude. */
export function layOut(words: Word[], search: Search, tries: number): Tray | null {
  if (cubesNeeded(words) > CELL_COUNT) return null;
  for (let tried = 0; tried < tries; tried++) {
    const tray = tryLayout(words, search);
    if (tray) return tray;
  }
  return null;
}
