// What a sheet may say of a grid's words.

import type { SpellingLookup } from "../../dict-build/lexicons/spelling-file.js";
import { solveGrid } from "../../dict-build/solve.js";
import type { Dictionary } from "../../firmware/core/dictionary.js";
import { folded, type WordGrid } from "../../puzzles/from-words.js";

export interface WordSource {
  dictionary: Dictionary;
  spellings: SpellingLookup;
  /** Folded. It is needed only where there are given words. */
  rude?: ReadonlySet<string>;
}

export interface Answer {
  /** As cubes spell it. */
  word: string;
  shown: string;
  kind: "given" | "everyday" | "rare";
}

/** Longest first. A rude word is left out, and one that was given shows only its first letter. */
export function answersOn(
  { grid, words }: WordGrid,
  { dictionary, spellings, rude }: WordSource,
): Answer[] {
  const answers = new Map<string, Answer>();
  for (const { word, everyday, offered } of solveGrid(dictionary, grid).words) {
    const shown = (!dictionary.listId && spellings(word)?.[0]) || word;
    if (offered) answers.set(word, { word, shown, kind: everyday ? "everyday" : "rare" });
  }
  for (const written of words) {
    const word = folded(dictionary, written);
    const shown = rude?.has(word) ? word[0].padEnd(word.length, "•") : written;
    answers.set(word, { word, shown, kind: "given" });
  }
  return [...answers.values()].sort(
    (a, b) => b.word.length - a.word.length || (a.word < b.word ? -1 : 1),
  );
}
