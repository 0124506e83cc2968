// A table's written lists, scored as the device scores traced ones. A test holds the two alike.

import { alphabetOf } from "../dict-build/appendix.js";
import { hasWord } from "../dict-build/packed.js";
import { whyUnplayable } from "../dict-build/word-list/spelling.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { facesOfWord, findPath, type Grid } from "../firmware/core/grid.js";
import { pointsForLetters } from "../firmware/core/scoring.js";
import { folded } from "./from-words.js";

export interface ScoredWord {
  /** As it was written. */
  word: string;
  verdict: "accepted" | "shared" | "repeated" | "short" | "off-grid" | "unknown";
  points: number;
  /** The other players who have a shared word. */
  sharedWith: string[];
}

export interface ScoredList {
  name: string;
  points: number;
  words: ScoredWord[];
}

function faultOf(dictionary: Dictionary, grid: Grid, word: string): ScoredWord["verdict"] | null {
  if (!pointsForLetters(word.length)) return "short";
  if (whyUnplayable(word, alphabetOf(dictionary)) || !findPath(grid, facesOfWord(word)))
    return "off-grid";
  return hasWord(dictionary, facesOfWord(word)) ? null : "unknown";
}

export function scoreLists(
  dictionary: Dictionary,
  grid: Grid,
  lists: [name: string, words: string[]][],
): ScoredList[] {
  const holders = new Map<string, Set<string>>();
  for (const [name, words] of lists) {
    for (const letters of words.map((word) => folded(dictionary, word))) {
      holders.set(letters, (holders.get(letters) ?? new Set<string>()).add(name));
    }
  }
  return lists.map(([name, written]) => {
    const earlier = new Set<string>();
    const words = written.map((word): ScoredWord => {
      const letters = folded(dictionary, word);
      const rivals = [...(holders.get(letters) ?? [])].filter((other) => other !== name);
      const verdict =
        faultOf(dictionary, grid, letters) ??
        (earlier.has(letters) ? "repeated" : rivals.length ? "shared" : "accepted");
      earlier.add(letters);
      const points = verdict === "accepted" ? pointsForLetters(letters.length) : 0;
      return { word, verdict, points, sharedWith: verdict === "shared" ? rivals : [] };
    });
    return { name, points: words.reduce((sum, { points }) => sum + points, 0), words };
  });
}
