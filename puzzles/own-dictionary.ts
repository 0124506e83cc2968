// The dictionary that plays grids made from words. The given words are its only everyday ones, so
// the firmware takes them for the ones to find. Every other word on the grids still scores.

import { kitOf } from "../dict-build/appendix.js";
import { packGraph, seal } from "../dict-build/seal.js";
import { rankedWords } from "../dict-build/solve.js";
import { toBoardFaces } from "../dict-build/word-list/spelling.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { Grade } from "../firmware/core/dictionary-format.js";
import { folded, type WordGrid } from "./from-words.js";

/** Any but that of the shipped lists. */
const LIST_ID = 1;

export function dictionaryFor(dictionary: Dictionary, grids: WordGrid[]): Uint8Array {
  const kit = kitOf(dictionary);
  const grades = new Map<string, Grade>();
  for (const { word, offered } of grids.flatMap(({ grid }) => rankedWords(dictionary, grid))) {
    grades.set(word, offered ? Grade.Rare : Grade.NeverOffered);
  }
  for (const word of grids.flatMap(({ words }) => words)) {
    grades.set(folded(dictionary, word), Grade.Frequent);
  }
  const graph = packGraph(
    [...grades]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([word, grade]) => ({ word: toBoardFaces(word, kit.alphabet), grade })),
  );
  if (!graph) throw new Error("These grids have more words than a dictionary can hold.");
  return seal(graph, dictionary.language, LIST_ID, kit);
}
