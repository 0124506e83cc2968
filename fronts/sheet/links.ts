// Where a sheet's grids can be played.

import type { Language } from "../../firmware/core/language.js";
import type { WordGrid } from "../../puzzles/from-words.js";
import { wordsHash } from "../../puzzles/link.js";
import { FIND_PAGE_NAME } from "../site/device-file.js";

export interface Puzzle extends WordGrid {
  number?: number;
}

/** `site` ends in a slash. Only grids with given words can share a link. */
export function linkToPlay(site: string, language: Language, puzzles: Puzzle[]): string {
  const [{ grid, number, words }] = puzzles;
  if (words.length) return site + FIND_PAGE_NAME + wordsHash(language, puzzles);
  return `${site}#${number ? `number=${number}` : `grid=${encodeURIComponent(grid)}`}&lang=${language}`;
}
