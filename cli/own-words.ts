// `--words`: reads the list, makes its grids, and says what became of each word.

import { alphabetOf } from "../dict-build/appendix.js";
import type { DictionaryOptions } from "../dict-build/dictionary-file.js";
import { quoted } from "../dict-build/word-list/refusal.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { MIN_WORD_LETTERS } from "../firmware/core/scoring.js";
import { readUserFile } from "../host/files.js";
import type { WordGrid } from "../puzzles/from-words.js";
import { MAX_GIVEN_BYTES, readGivenWords } from "../puzzles/given-words.js";
import { gridsFromWords } from "../puzzles/library.js";
import { anySeed, SEED_LIMIT } from "../puzzles/seeded.js";
import { wholeNumber } from "./arguments.js";
import { counted, REASONS, say } from "./messages.js";

export interface OwnWordsOptions extends DictionaryOptions {
  words?: string;
  seed?: string;
  column?: string;
  encoding?: string;
}

export function refuseListOptions(options: OwnWordsOptions): void {
  const stray = (["seed", "column", "encoding"] as const).find((name) => name in options);
  if (stray) throw new Error(`--${stray} goes with --words. Add that, or leave it out.`);
}

export function readOwnWords(
  path: string,
  dictionary: Dictionary,
  { lang, dict, column, encoding }: OwnWordsOptions,
): string[] {
  // With no language named, the reader refuses a list that is plainly in another.
  const named = (lang ?? dict) && {
    language: dictionary.language,
    alphabet: alphabetOf(dictionary),
  };
  const bytes = readUserFile(path, "a list of words to hide", MAX_GIVEN_BYTES);
  const { words, dropped, notes } = readGivenWords(bytes, path, { ...named, column, encoding });
  for (const note of notes) say(note);
  for (const [reason, entries] of dropped) {
    say(`Left out (${REASONS[reason]}): ${entries.map(quoted).join(", ")}`);
  }
  if (words.length) return words;
  throw new Error(
    `${path} has no word that a grid can spell. Give one a line, of ${MIN_WORD_LETTERS} letters or more.`,
  );
}

export function gridsFor(
  words: string[],
  dictionary: Dictionary,
  options: OwnWordsOptions,
): WordGrid[] {
  const seed = wholeNumber("--seed", options.seed, SEED_LIMIT) ?? anySeed();
  say(`Laying ${counted(words.length, "word")}, with --seed ${seed}...`);
  const { grids, spellRude } = gridsFromWords(dictionary, words, seed);
  grids.forEach((made, nth) => say(`  Grid ${nth + 1}: ${made.words.join(", ")}`));
  if (spellRude.length) {
    say(
      `No grid can hold these without also spelling a rude word, which is never shown: ${spellRude.join(", ")}`,
    );
  }
  return grids;
}
