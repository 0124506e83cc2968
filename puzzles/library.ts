// What the package offers to programs. Each takes words and grids as people write them.

import { alphabetOf } from "../dict-build/appendix.js";
import { builtInAlphabet } from "../dict-build/locale.js";
import * as pack from "../dict-build/pack.js";
import * as packed from "../dict-build/packed.js";
import * as solve from "../dict-build/solve.js";
import { spellingsOf } from "../dict-build/spellings.js";
import { foldSpelling, whyUnplayable } from "../dict-build/word-list/spelling.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { facesOfWord, findPath as findFaces, type Grid, type Path } from "../firmware/core/grid.js";
import type { Language } from "../firmware/core/language.js";
import { pointsForLetters } from "../firmware/core/scoring.js";
import { offensiveWords } from "../dict-build/lexicons/labels.js";
import { parseGridNumber } from "../host/calendar.js";
import { parseGrid } from "../host/grid.js";
import { folded, type GridsFromWords, makeGrids } from "./from-words.js";
import { gridWithNumber, rollWithSeed } from "./rolls.js";
import { rudeWords } from "./rude-words.js";
import { anySeed } from "./seeded.js";
import { type ScoredList, scoreLists } from "./table.js";

export interface SolvedWord extends solve.SolvedWord {
  /** With accents, the most said first. Only a shipped word that has an accent has these. */
  spellings?: string[];
}

export interface SolvedGrid {
  points: number;
  /** By points, then alphabetically. */
  words: SolvedWord[];
}

export interface WordList {
  words: Iterable<string>;
  /** English unless given. */
  language?: Language;
  /** The everyday words. Without it, all are. */
  common?: Iterable<string>;
}

function opened(dictionary: Dictionary): Dictionary {
  if (dictionary?.bytes instanceof Uint8Array) return dictionary;
  throw new Error('Give a dictionary first, such as openPacked(shippedDictionary("en")).');
}

/** A string is iterable too, and would be taken letter by letter. */
function listOf(words: Iterable<string>): string[] {
  const list = typeof words === "object" && words?.[Symbol.iterator] ? [...words] : null;
  if (list?.every((word) => typeof word === "string")) return list;
  throw new Error('Give the words as an array of strings, such as ["cat", "dog"].');
}

const gridFor = (dictionary: Dictionary, grid: string): Grid =>
  parseGrid(grid, alphabetOf(opened(dictionary)).letters);

/** Null if no grid can spell it. */
function playable(word: string, language: Language): string | null {
  const alphabet = builtInAlphabet(language);
  const letters = foldSpelling(word.trim(), alphabet);
  return whyUnplayable(letters, alphabet) ? null : letters;
}

export function openPacked(bytes: Uint8Array, name = "The dictionary"): Dictionary {
  return packed.openPacked(bytes, name);
}

export function packDictionary(list: Iterable<string> | WordList): Uint8Array {
  const {
    words: written,
    language = "en",
    common,
  } = (list as WordList)?.words ? (list as WordList) : { words: list as Iterable<string> };
  // One that cannot be played stays as it was written, for the refusal to name it.
  const fold = (words: Iterable<string>): Set<string> =>
    new Set(listOf(words).map((word) => playable(word, language) ?? word));
  const words = fold(written);
  const vulgar = offensiveWords(words, language);
  return pack.packDictionary({ language, words, common: common && fold(common), vulgar });
}

export function hasWord(dictionary: Dictionary, word: string): boolean {
  const letters = folded(opened(dictionary), word);
  const isPlayable = !whyUnplayable(letters, alphabetOf(dictionary));
  return isPlayable && packed.hasWord(dictionary, facesOfWord(letters));
}

export function findPath(grid: string, word: string, language: Language = "en"): Path | null {
  const [faces, letters] = [parseGrid(grid), playable(word, language)];
  return letters === null ? null : findFaces(faces, facesOfWord(letters));
}

export function pointsFor(word: string, language: Language = "en"): number {
  return pointsForLetters(playable(word, language)?.length ?? 0);
}

export function solveGrid(dictionary: Dictionary, grid: string): SolvedGrid {
  const solved = solve.solveGrid(dictionary, gridFor(dictionary, grid));
  // A packed file holds no accents, so only the shipped words have spellings.
  if (dictionary.listId) return solved;
  const words = solved.words.map((entry) => {
    const spellings = spellingsOf(dictionary.language, entry.word);
    return spellings ? { ...entry, spellings } : entry;
  });
  return { ...solved, words };
}

export function rollGrid(dictionary: Dictionary, seed = anySeed()): Grid {
  return rollWithSeed(opened(dictionary), seed);
}

export function numberedGrid(dictionary: Dictionary, which: number | string): Grid {
  return gridWithNumber(opened(dictionary).language, parseGridNumber(String(which)));
}

export function scoreTable(
  dictionary: Dictionary,
  grid: string,
  lists: Record<string, string[]> | string[][],
): ScoredList[] {
  const named = Object.entries(lists).map(([name, words]): [string, string[]] => [
    name,
    listOf(words),
  ]);
  return scoreLists(dictionary, gridFor(dictionary, grid), named);
}

export function gridsFromWords(
  dictionary: Dictionary,
  words: Iterable<string>,
  seed = anySeed(),
): GridsFromWords {
  const making = makeGrids(dictionary, rudeWords(opened(dictionary)), listOf(words), seed);
  for (;;) {
    const step = making.next();
    if (step.done) return step.value;
  }
}
