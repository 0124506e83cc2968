// A TypeScript program that uses the installed package. .ci/check-installs compiles and runs it.
import {
  gridsFromWords,
  openPacked,
  parseGrid,
  rollGrid,
  scoreTable,
  shippedDictionary,
  solveGrid,
} from "boggle-handheld";

const english = openPacked(shippedDictionary("en"), "English");
const { words } = solveGrid(english, parseGrid("chat xxxx xxxx xxxx"));
if (!words.some(({ word }) => word === "chat")) throw new Error("CHAT was not found.");

// A table's round: both find the best word, and only Ann the next.
const grid = rollGrid(english, 7);
const [best, next] = solveGrid(english, grid).words;
const [ann, bob] = scoreTable(english, grid, {
  Ann: [best.word, next.word],
  Bob: [best.word.toUpperCase()],
});
if (ann.points !== next.points || bob.points !== 0) throw new Error("The round is scored wrongly.");

if (gridsFromWords(english, ["Wednesday"]).grids.length !== 1) throw new Error("No grid was made.");

// @ts-expect-error: the package's types must be real, and refuse a list that is not of words.
export const wrong = () => gridsFromWords(english, [1]);
