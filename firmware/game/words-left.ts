// The grid's everyday words that a player alone has yet to find. Counting them all would hold up the
// keys, so each call counts one word more, and the count goes on from there as words are entered.

import { Grade } from "../core/dictionary-format.js";
import { entryAt } from "../core/entries.js";
import { CELL_COUNT, type Faces, findPath, type Grid, type Path } from "../core/grid.js";
import { everydayCount, keptCount, pathAt, type Solution } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import { listOf, listsEdition } from "./lists.js";
import { round } from "./round.js";
import { rules } from "./settings.js";
import { isSolved, solution } from "./solving.js";
import { Phase, Verdict } from "./terms.js";
import { verdictOn } from "./verdicts.js";
import { gradeOfWord } from "./words.js";

/** A word has one path here. Where it has others, it may start on another cube too, or pass through it. */
export interface WordsLeft {
  /** By their number of letters. */
  ofLength: Int16Array;
  /** By cell. A cube that none passes through is used up. */
  startingOn: Int16Array;
  passingThrough: Int16Array;
}

/** The words before `rank` have been added, and the entries before `offset` taken away. */
interface Count extends WordsLeft {
  grid: Grid;
  edition: number;
  rank: number;
  offset: number;
}

const enum Letters {
  /** With a Qu. */
  Most = 17,
}

let count: Count | null = null;

/** Not while they would give a verdict away, nor before the grid is solved. */
export function canCountWordsLeft(): boolean {
  const isWithheld = rules.withholdsVerdicts && round.phase === Phase.Running;
  return isSolved && round.phase !== Phase.None && !round.rolled && !rules.isTable && !isWithheld;
}

function addPath(left: Count, path: Path, words: number): void {
  let letters = path.length;
  attend();
  for (const cell of path) {
    left.passingThrough[cell] += words;
    if (left.grid[cell] === "q") letters++;
  }
  left.startingOn[path[0]] += words;
  left.ofLength[letters] += words;
}

/** The solver traces a word from its end. */
function solversPath(faces: Faces): Path {
  return (findPath(round.grid, faces.split("").reverse().join("")) as Path).reverse();
}

/** Only if `canCountWordsLeft`. Call it until it gives the count, and not null. */
export function countWordsLeft(): Readonly<WordsLeft> | null {
  const solved = solution as Solution;
  if (!count || count.grid !== round.grid || count.edition !== listsEdition()) {
    count = {
      ofLength: new Int16Array(Letters.Most + 1),
      startingOn: new Int16Array(CELL_COUNT),
      passingThrough: new Int16Array(CELL_COUNT),
      grid: round.grid,
      edition: listsEdition(),
      rank: 0,
      offset: 0,
    };
  }
  if (count.rank < Math.min(everydayCount(solved), keptCount(solved))) {
    addPath(count, pathAt(solved, count.rank++), 1);
    return null;
  }
  const faces = entryAt(listOf(0), count.offset);
  if (!faces) return count;
  const isFound = verdictOn(0, faces, count.offset) <= Verdict.Hinted;
  count.offset += faces.length + 1;
  attend();
  if (isFound && gradeOfWord(faces) >= Grade.Everyday) addPath(count, solversPath(faces), -1);
  return null;
}
