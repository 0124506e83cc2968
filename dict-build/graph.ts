// A dictionary as a graph, whichever format holds it.

import { Grade } from "../firmware/core/dictionary-format.js";
import { CELL_COUNT, spell } from "../firmware/core/grid.js";
import { MIN_WORD_LETTERS } from "../firmware/core/scoring.js";

/** A small graph can spell more words than could ever be listed, so files have this limit too. */
export const MAX_WORDS = 10_000_000;

export interface GraphEdge {
  /** From 1, for A. */
  letter: number;
  /** Of the word that ends with this edge. */
  grade: Grade;
  target: number;
}

export interface Graph {
  root: number;
  /** In alphabetical order. Null if the node is malformed. */
  edgesOf(node: number): GraphEdge[] | null;
}

interface Branch {
  wordCount: number;
  longestCubes: number;
  shortestLetters: number;
}

/** By letter. */
const spellingsIn = (ownLetters: string): string[] =>
  [...` abcdefghijklmnopqrstuvwxyz${ownLetters}`].map(spell);

/** Whether the graph spells only playable words, each once, and a number of them that can be listed. */
export function isSound(graph: Graph, ownLetters: string): boolean {
  const spellings = spellingsIn(ownLetters);
  const branches = new Map<number, Branch>();

  /** Null if the branch is unsound. The limit on depth also ends any cycle. */
  function measure(node: number, cubesLeft: number): Branch | null {
    const known = branches.get(node);
    if (known) return known.longestCubes <= cubesLeft ? known : null;
    const edges = cubesLeft < 0 ? null : graph.edgesOf(node);
    if (!edges) return null;
    const branch = { wordCount: 0, longestCubes: 0, shortestLetters: Infinity };
    let lastLetter = 0;
    for (const { letter, grade, target } of edges) {
      if (letter <= lastLetter || !spellings[letter] || grade > Grade.Frequent) return null;
      lastLetter = letter;
      const rest = measure(target, cubesLeft - 1);
      if (!rest || !(grade || rest.wordCount)) return null;
      const shortest = spellings[letter].length + (grade ? 0 : rest.shortestLetters);
      branch.wordCount += rest.wordCount + (grade ? 1 : 0);
      branch.longestCubes = Math.max(branch.longestCubes, rest.longestCubes + 1);
      branch.shortestLetters = Math.min(branch.shortestLetters, shortest);
    }
    branches.set(node, branch);
    return branch;
  }

  const whole = measure(graph.root, CELL_COUNT);
  return !!whole && whole.wordCount <= MAX_WORDS && whole.shortestLetters >= MIN_WORD_LETTERS;
}

export interface GradedWord {
  /** In its real spelling. */
  word: string;
  grade: Grade;
}

/** Every word of a sound graph, sorted. */
export function* wordsOf(graph: Graph, ownLetters: string): Generator<GradedWord> {
  const spellings = spellingsIn(ownLetters);
  const pending = [{ word: "", grade: Grade.NoWord, node: graph.root }];
  for (let next = pending.pop(); next; next = pending.pop()) {
    if (next.grade) yield next;
    for (const { letter, grade, target } of graph.edgesOf(next.node)?.toReversed() ?? []) {
      pending.push({ word: next.word + spellings[letter], grade, node: target });
    }
  }
}
