// boggle.wordsLeft()

import { kickWatchdog } from "../../hal/device/system.js";
import { CELL_COUNT } from "../core/grid.js";
import { canCountWordsLeft, countWordsLeft } from "../game/queries.js";
import type { WordsLeft } from "./api.js";

export default function wordsLeft(): WordsLeft | null {
  if (!canCountWordsLeft()) return null;
  let left = countWordsLeft();
  for (; !left; left = countWordsLeft()) kickWatchdog();
  const answer: WordsLeft = { total: 0, byLength: [], byCube: [], usedUp: [] };
  for (let letters = 0; letters < left.ofLength.length; letters++) {
    const words = left.ofLength[letters];
    answer.total += words;
    if (words > 0) answer.byLength.push({ letters, words });
  }
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    answer.byCube.push(left.startingOn[cell]);
    if (left.passingThrough[cell] < 1) answer.usedUp.push(cell);
  }
  return answer;
}
