// Grids that between them hold every word of a list. No Node here: the site runs it too.

import { alphabetOf } from "../dict-build/appendix.js";
import { foldSpelling, type Unplayable, whyUnplayable } from "../dict-build/word-list/spelling.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { type Faces, facesOfWord, findPath, type Grid } from "../firmware/core/grid.js";
import { fewestGroups, type Group } from "./fewest.js";
import { filled } from "./fill.js";
import { layOut, type Search, wordOf } from "./layout.js";
import { RudeFinder } from "./rude-finder.js";
import { seeded } from "./seeded.js";

export const MAX_GIVEN_WORDS = 300;

const STEPS_PER_WORD = 1_000_000;
/** Beyond this, the wait grows much faster than the grids get fewer. */
const MOST_STEPS = 120_000_000;
const PACKING_SHARE = 0.85;
const TRIES_ALONE = 50;
const NOTHING_RUDE = new RudeFinder(new Set());
const PLAIN_FACES = "abcdefghijklmnopqrstuvwxyz";

export interface WordGrid {
  grid: Grid;
  /** The given words that it holds, as they were written. */
  words: string[];
}

export interface GridsFromWords {
  grids: WordGrid[];
  /** The words that no grid can spell. */
  leftOut: { word: string; reason: Unplayable }[];
  /** The given words that cannot be laid without a rude one, as when it is a part of them. */
  spellRude: string[];
}

export const folded = (dictionary: Dictionary, word: string): string =>
  foldSpelling(word.trim(), alphabetOf(dictionary));

export function wordsOn(dictionary: Dictionary, grid: Grid, words: string[]): WordGrid {
  const isOnGrid = (word: string): boolean =>
    !whyUnplayable(word, alphabetOf(dictionary)) && findPath(grid, facesOfWord(word)) !== null;
  return { grid, words: words.filter((word) => isOnGrid(folded(dictionary, word))) };
}

function aloneOnATray(faces: Faces, search: Search): Group {
  const word = wordOf(faces, search.rude);
  for (;;) {
    // A long word leaves so little choice that each way to lay it may spell something rude.
    const tray =
      layOut([word], search, TRIES_ALONE) ?? layOut([word], { ...search, rude: NOTHING_RUDE }, 1);
    if (!tray) continue;
    word.excused = search.rude.on(tray);
    return { words: [word], tray };
  }
}

/** `rudeWords` are folded. It yields its progress, from 0 to 1, so that a page can stay alive. */
export function* makeGrids(
  dictionary: Dictionary,
  rudeWords: Iterable<string>,
  written: Iterable<string>,
  seed: number,
): Generator<number, GridsFromWords> {
  const alphabet = alphabetOf(dictionary);
  const leftOut: GridsFromWords["leftOut"] = [];
  const given = new Map<Faces, string>();
  for (const word of written) {
    const letters = folded(dictionary, word);
    const reason = whyUnplayable(letters, alphabet);
    if (reason) leftOut.push({ word, reason });
    else if (!given.has(facesOfWord(letters))) given.set(facesOfWord(letters), word.trim());
    if (given.size > MAX_GIVEN_WORDS) {
      throw new Error(`The limit is ${MAX_GIVEN_WORDS} words at a time. Split the list.`);
    }
  }

  const rude = new RudeFinder(new Set(Array.from(rudeWords, facesOfWord)));
  const search: Search = { random: seeded(seed), rude, steps: 0 };
  const alone = Array.from(given.keys(), (faces) => aloneOnATray(faces, search));
  const packing = fewestGroups(alone, search, Math.min(STEPS_PER_WORD * given.size, MOST_STEPS));
  let step = packing.next();
  for (; !step.done; step = packing.next()) yield step.value * PACKING_SHARE;

  const words = [...given.values()];
  const grids: WordGrid[] = [];
  for (const group of step.value) {
    const grid = filled(group, PLAIN_FACES + alphabet.letters, dictionary, search);
    grids.push(wordsOn(dictionary, grid, words));
    yield PACKING_SHARE + ((1 - PACKING_SHARE) * grids.length) / step.value.length;
  }
  grids.sort((a, b) => words.indexOf(a.words[0]) - words.indexOf(b.words[0]));
  const spellRude = words.filter((_, nth) => alone[nth].words[0].excused.length);
  return { grids, leftOut, spellRude };
}
