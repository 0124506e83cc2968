// Where a sheet's grids can be played.

import type { Language } from "../../firmware/core/language.js";
import type { WordGrid } from "../../puzzles/from-words.js";

export interface Puzzle extends WordGrid {
  number?: number;
}

/** `site` ends in a slash. A grid with given words has no link. */
export function linkToPlay(site: string, language: Language, puzzles: Puzzle[]): string {
  const [{ grid, number, words }] = puzzles;
  if (words.length) return "";
  return `${site}#${number ? `number=${number}` : `grid=${encodeURIComponent(grid)}`}&lang=${language}`;
}
