// A phone's request to change its list, a word at a time.

import type { Faces, Grid } from "../core/grid.js";
import { Code, Most } from "../core/notepad-protocol.js";
import { letterCount, MIN_WORD_LETTERS } from "../core/scoring.js";
import { closeLists, noteLateList, writeWords } from "../game/moves.js";
import { round, takesWordsFrom } from "../game/queries.js";
import { Phase, Turn } from "../game/terms.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { showGame } from "../screens/router.js";
import { isPastGrace } from "./view.js";

/** As much as a key may have to wait for. */
const enum Step {
  Words = 2,
  Cubes = 10,
  CubesWithTimeToWrite = 9,
}

const DIGITS = "0123456789abcdef";

/** By cell: the cells beside it, a bit each. */
const NEIGHBOURS = new Uint16Array([
  0x32, 0x75, 0xea, 0xc4, 0x323, 0x757, 0xeae, 0xc4c, 0x3230, 0x7570, 0xeae0, 0xc4c0, 0x2300,
  0x5700, 0xae00, 0x4c00,
]);

/** The round's grid, and those of its quarter turns that have been needed. */
let turns: Grid[] = [];

/** A phone keeps the grid as it first saw it, however the table turns the tray. */
function isTurnedTray(grid: Grid): boolean {
  if (turns.indexOf(round.grid) < 0) turns = [round.grid];
  while (turns.indexOf(grid) < 0 && turns.length < 4) {
    attend();
    turns.push(loadTask("turn")(turns[turns.length - 1]));
  }
  return turns.indexOf(grid) >= 0;
}

/**
 * What a path spells, or "" if it breaks a rule. A path is its cells, a hexadecimal digit each:
 * checking one is quick, where finding one for a word can take minutes.
 */
function facesOf(grid: Grid, path: string): Faces {
  // Espruino finds a local name much sooner.
  const digits = DIGITS;
  const neighbours = NEIGHBOURS;
  let faces = "";
  let unused = 0xffff;
  let allowed = unused;
  let cell = 0;
  // One statement: Espruino would make a scope for a block at each turn.
  for (const digit of path)
    if ((allowed >> (cell = digits.indexOf(digit) & 31)) & 1 && (faces += grid[cell]))
      allowed = neighbours[cell] & (unused ^= 1 << cell);
  const isLongEnough = faces.length >= MIN_WORD_LETTERS || letterCount(faces) >= MIN_WORD_LETTERS;
  return isLongEnough && faces.length === path.length ? faces : "";
}

/** The players who have handed in, a bit each, until the game is told. */
export let handedIn = 0;

export function takeHandedIn(): number {
  const players = handedIn;
  handedIn = 0;
  return players;
}

/** For all at once, since a change of the round is dear. False if there was none. */
export function closeHandedIn(): boolean {
  const players = takeHandedIn();
  if (!players || round.phase !== Phase.Counting) return false;
  closeLists(players);
  // The scores on show were counted without them.
  if (round.turn === Turn.Confirm) showGame();
  return true;
}

/**
 * `write` adds words, `last` adds them and hands the list in, and `strike` removes one. Call what
 * this gives until that gives a code. The game may move on between two calls.
 */
export function startListChange(
  verb: string,
  key: string,
  player: number,
  grid: Grid,
  paths: string[],
): () => Code | 0 {
  const words: Faces[] = [];
  let spelt = 0;
  const count = paths.length;
  if (count > (verb === "strike" ? 1 : Most.WordsInARequest)) return () => Code.Malformed;
  return () => {
    if (grid !== round.grid && !isTurnedTray(grid)) return Code.Conflict;
    // No word is written until all have proved to be on the grid.
    if (spelt < count) {
      let cubes = 0;
      do {
        const faces = facesOf(grid, paths[spelt++]);
        if (!faces) return Code.Malformed;
        cubes += faces.length;
        words.push(faces);
        if (spelt < count) attend();
      } while (spelt < count && cubes < Step.Cubes);
      if (spelt < count || cubes > Step.CubesWithTimeToWrite) return 0;
    }
    if (!takesWordsFrom(player) || (handedIn >> player) & 1) return count ? Code.Conflict : Code.Ok;
    if (verb === "strike") loadTask("strike")(key, player, words.pop() || "");
    else if (writeWords(key, player, words.splice(0, Step.Words))) return Code.ListFull;
    if (words.length) return 0;
    if (round.phase === Phase.Running) return Code.Ok;
    if (count && isPastGrace()) noteLateList(player);
    if (verb === "last") handedIn |= 1 << player;
    return Code.Ok;
  };
}
