// A list of words to hide, read as `dict build` reads one, but with its names and as it was written.

import { type ListOptions, type ReadList, readWordList } from "../dict-build/word-list/read.js";
import { foldSpelling } from "../dict-build/word-list/spelling.js";
import { MAX_GIVEN_WORDS } from "./from-words.js";

export const MAX_GIVEN_BYTES = 1_000_000;

export type GivenWords = Pick<ReadList, "dropped" | "notes"> & { words: string[] };

export function readGivenWords(bytes: Uint8Array, name: string, options: ListOptions): GivenWords {
  const { words, respelt, alphabet, dropped, notes } = readWordList(bytes, name, {
    ...options,
    keepNames: true,
    maxWords: MAX_GIVEN_WORDS,
  });
  const written = new Map(
    respelt.toReversed().map((entry) => [foldSpelling(entry, alphabet), entry]),
  );
  return { words: Array.from(words, (word) => written.get(word) ?? word), dropped, notes };
}
