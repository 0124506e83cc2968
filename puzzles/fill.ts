// Fills a group's spare cubes, for as many everyday words as it can find and no rude one.

import { runSearch } from "../dict-build/solve.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import type { Grid } from "../firmware/core/grid.js";
import { randomBelow } from "../firmware/core/random.js";
import { everydayCount } from "../firmware/core/solution.js";
import type { Group } from "./fewest.js";
import { isClean, layOut, type Search } from "./layout.js";
import { shuffled } from "./seeded.js";
import { BLANK, type Tray } from "./tray.js";

/** The words can lie in many ways, and some leave far richer grids than others. */
const MOST_LAYOUTS = 150;
const MOST_SOLVES = 1500;
const CHANGES_PER_SPARE_CUBE = 30;

const gridOf = (tray: Tray): Grid => String.fromCharCode(...tray);

/** `faces` are those that a cube may show. */
export function filled(group: Group, faces: string, dictionary: Dictionary, search: Search): Grid {
  const { random, rude } = search;
  const codes = Array.from(faces, (face) => face.charCodeAt(0));
  let solves = 0;

  function richness(tray: Tray): number {
    if (!isClean(tray, group.words, rude)) return -1;
    solves++;
    return everydayCount(runSearch(dictionary, gridOf(tray)));
  }

  function climb(layout: Tray): { grid: Grid; score: number } {
    const spare = [...layout.keys()].filter((cell) => layout[cell] === BLANK);
    let tray = layout.slice();
    for (const cell of spare) {
      shuffled(codes, random).find(
        (code) => (tray[cell] = code) && isClean(tray, group.words, rude),
      );
    }
    let score = richness(tray);
    for (let left = CHANGES_PER_SPARE_CUBE * spare.length; left; left--) {
      const cell = spare[left % spare.length];
      const changed = tray.with(cell, codes[randomBelow(random, codes.length)]);
      const changedScore = richness(changed);
      if (changedScore > score) [tray, score] = [changed, changedScore];
    }
    return { grid: gridOf(tray), score };
  }

  let best = climb(group.tray);
  for (let left = MOST_LAYOUTS; left && solves < MOST_SOLVES; left--) {
    const layout = layOut(group.words, search, 1);
    const other = layout && climb(layout);
    if (other && other.score > best.score) best = other;
  }
  return best.grid;
}
