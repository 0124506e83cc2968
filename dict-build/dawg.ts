// Builds a minimal DAWG from sorted words, in one pass: once the words move past a branch, it is
// final, and is merged with any equal branch seen before.

import { Grade, Label } from "../firmware/core/dictionary-format.js";
import { facesOfWord } from "../firmware/core/grid.js";
import type { GradedWord, GraphEdge } from "./graph.js";

export interface Dawg {
  /** Each node's edges, in alphabetical order. Node 0 has none. */
  nodes: GraphEdge[][];
  root: number;
}

/** `words` are sorted and distinct. Null as soon as the graph has more than `maxEdges`. */
export function buildDawg(words: Iterable<GradedWord>, maxEdges: number): Dawg | null {
  const nodes: GraphEdge[][] = [];
  const indexByShape = new Map<string, number>();
  /** The nodes along the latest word, which may yet gain edges. */
  const open: GraphEdge[][] = [[]];
  let edgeCount = 0;

  function merge(edges: GraphEdge[]): number {
    let shape = "";
    for (const { letter, grade, target } of edges) {
      shape += String.fromCharCode((letter << 3) | grade, target >> 16, target & 0xffff);
    }
    let index = indexByShape.get(shape);
    if (index === undefined) {
      index = nodes.push(edges) - 1;
      indexByShape.set(shape, index);
      edgeCount += edges.length;
    }
    return index;
  }

  function closeBeyond(depth: number): void {
    while (open.length > depth + 1) {
      const target = merge(open.pop() as GraphEdge[]);
      const edges = open[open.length - 1];
      edges[edges.length - 1].target = target;
    }
  }

  merge([]);
  let previous = "";
  for (const { word, grade } of words) {
    const faces = facesOfWord(word);
    let depth = 0;
    while (depth < previous.length && faces[depth] === previous[depth]) depth++;
    closeBeyond(depth);
    if (edgeCount > maxEdges) return null;
    for (; depth < faces.length; depth++) {
      const letter = faces.charCodeAt(depth) & Label.Letter;
      open[depth].push({
        letter,
        grade: depth === faces.length - 1 ? grade : Grade.NoWord,
        target: 0,
      });
      open.push([]);
    }
    previous = faces;
  }
  closeBeyond(0);
  return { nodes, root: merge(open[0]) };
}
