import { Text } from "../../../art/tft/texts.js";
import { CELL_COUNT } from "../../../core/grid.js";
import { rules, type WordsLeft } from "../../../game/queries.js";
import { say } from "./text.js";

/** The last stands for all the longer ones too. */
const LENGTHS_SHOWN = 4;

/** "3 letters: 12 · 4: 9 · 6+: 1" */
export function describeWordsLeft(left: WordsLeft): string {
  const longest = rules.shortest + LENGTHS_SHOWN - 1;
  const parts: string[] = [];
  for (let letters = rules.shortest; letters <= longest; letters++) {
    const words =
      letters < longest ? left.ofLength[letters] : E.sum(left.ofLength.subarray(letters));
    const length = letters < longest ? letters : letters + "+";
    if (words)
      parts.push(parts.length ? length + ": " + words : say(Text.LeftOfLength, length, words));
  }
  return parts.join(say(Text.Between));
}

/** A bit each. */
export function usedUpCubes(left: WordsLeft): number {
  let cubes = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++)
    if (left.passingThrough[cell] < 1) cubes |= 1 << cell;
  return cubes;
}
