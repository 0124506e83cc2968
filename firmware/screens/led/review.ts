// The words of a finished round, each drawn along its path. They lie in a line with the scores in
// the middle: ENTER steps towards the words that nobody entered, best first, and BACK towards
// those that were entered. A cube's key jumps to the missed words that start there. Holding BACK
// returns to the scores.

import { drawStrip } from "../../../hal/led/display.js";
import { Mark } from "../../art/formats.js";
import { Message } from "../../art/messages.js";
import { hasMember } from "../../core/bits.js";
import { entryAt, previousEntry } from "../../core/entries.js";
import { type Faces, facesAlong, findPath, type Path } from "../../core/grid.js";
import { everydayCount, nextStartingAt, offeredCount, type Solution } from "../../core/solution.js";
import { showAnswers } from "../../game/moves.js";
import {
  checkWord,
  dictionary,
  holdersOf,
  isCancelledFor,
  listOf,
  missedPath,
  pointsWith,
  round,
  rules,
  verdictOn,
} from "../../game/queries.js";
import { Verdict } from "../../game/terms.js";
import { after, attend, describeScreen, Input, type InputHandler } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";
import { say } from "./parts/text.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { drawGrid, lightPath } from "./parts/cells.js";
import { dictionaryWarning } from "./parts/pages.js";
import { namePlayers } from "./parts/player-rows.js";
import { describeProgress } from "./parts/progress.js";
import { verdictText, wordAlong, wordPages } from "./parts/tracing.js";
import { showGame } from "../router.js";

const enum Pace {
  CubeMs = 220,
  PageMs = 1000,
  WaitForSolverMs = 200,
}

const players = rules.players;

/** Among the missed words; -1 while on the other side. */
let rank = -1;
/** Among the entered words: whose list, and where in it. */
let player = players - 1;
let offset = listOf(player).length - 1;
let shownPath: Path = [];
let wordPageCount = 1;

/** Lights the path a cube at a time under the first of `pages`, shows the others, and begins again. */
function animate(pages: string[], step: number): void {
  const page = step - shownPath.length + 1;
  lightPath(shownPath.filter((_, nth) => nth <= step));
  drawStrip(pages[Math.max(0, page)], page < wordPageCount ? "" : undefined);
  const next = page + 1 < pages.length ? step + 1 : 0;
  after(page < 0 ? Pace.CubeMs : Pace.PageMs, () => animate(pages, next));
}

function showWord(path: Path, notes: string[]): void {
  const pages = wordPages(wordAlong(path));
  describeScreen({ topic: rank < 0 ? "entered" : "missed" });
  shownPath = path;
  wordPageCount = pages.length;
  animate(pages.concat(notes), 0);
}

/** Everyday words and rare ones are counted apart. */
function showMissed(solved: Solution, found: number, path: Path, step: number): void {
  const everyday = everydayCount(solved);
  const faces = facesAlong(round.grid, path);
  const worth = "+" + pointsWith(checkWord(faces), faces);
  const notes =
    found < everyday
      ? [worth, describeProgress(found + 1, everyday)]
      : [
          worth + " " + say(Message.Rare),
          describeProgress(found + 1 - everyday, offeredCount(solved) - everyday),
        ];
  const passesTheLastEveryday = step > 0 && rank >= 0 && rank < everyday && found >= everyday;
  rank = found;
  if (!passesTheLastEveryday) return showWord(path, notes);
  shownPath = path;
  lightPath([]);
  drawStrip(say(Message.RareAhead));
  after(Pace.PageMs, () => showWord(path, notes));
}

/** Those of a word's holders for whom it counts. */
function scorersOf(faces: Faces, holders: number): number {
  let scorers = 0;
  for (let holder = 0; holder < players; holder++) {
    if (hasMember(holders, holder) && !isCancelledFor(holder, faces, holders))
      scorers |= 1 << holder;
  }
  return scorers;
}

function giveUp(reason: string): void {
  play(Tune.Refused);
  drawStrip(reason);
  after(Pace.PageMs, showGame);
}

function endReview(hasShownAny: boolean): void {
  if (hasShownAny) showGame();
  else giveUp(say(Message.NoWords));
}

/** One candidate a call, as a long run of entered words could hold up the keys. `cell` is -1 for any. */
function seekMissed(from: number, step: number, cell: number): void {
  const solved = showAnswers();
  if (!dictionary) return giveUp(dictionaryWarning());
  if (!solved) {
    drawStrip("...");
    return after(Pace.WaitForSolverMs, () => seekMissed(from, step, cell));
  }
  const found = cell < 0 ? from : nextStartingAt(solved, cell, from, attend);
  if (found < 0 && cell >= 0) return beginCubeAgain(cell);
  if (found < 0) return showGame();
  if (found >= offeredCount(solved)) return endReview(rank >= 0);
  const path = missedPath(solved, found);
  if (path) showMissed(solved, found, path, step);
  else after(1, () => seekMissed(found + step, step, cell));
}

/** After the last word that starts on a cube comes its first, if it has any. */
function beginCubeAgain(cell: number): void {
  if (shownPath[0] !== cell || rank < 0) return endReview(false);
  shownPath = [];
  seekMissed(0, 1, cell);
}

/** False past either end of the lists. */
function moveToEntry(step: number): boolean {
  const list = listOf(player);
  offset = step < 0 ? previousEntry(list, offset) : offset + entryAt(list, offset).length + 1;
  while (offset < 0 || offset >= listOf(player).length - 1) {
    player += step;
    if (player < 0 || player >= players) return false;
    offset = step < 0 ? previousEntry(listOf(player), listOf(player).length - 1) : 0;
  }
  return true;
}

function seekEntered(step: number): void {
  if (!moveToEntry(step)) return endReview(shownPath.length > 0);
  const faces = entryAt(listOf(player), offset);
  const holders = holdersOf(faces);
  // A shared word shows once, with the first who had it.
  if (holders & ((1 << player) - 1)) return after(1, () => seekEntered(step));
  const verdict = verdictOn(player, faces, offset);
  const scorers = verdict <= Verdict.Shared ? scorersOf(faces, holders) : holders;
  const isSafeForAnother = verdict === Verdict.Shared && scorers;
  const notes = [verdictText(isSafeForAnother ? Verdict.Accepted : verdict, faces)];
  if (scorers && scorers !== holders) notes.push(Mark.Tick + " " + namePlayers(scorers));
  showWord(
    findPath(round.grid, faces) as Path,
    players > 1 ? [namePlayers(holders)].concat(notes) : notes,
  );
}

function handle(input: Input): void {
  const step = input === Input.Back ? -1 : 1;
  const isOnEntered = rank < 0 && shownPath.length > 0;
  if (handleBetweenRounds(input)) return;
  if (input < Input.Start) seekMissed(shownPath[0] === input ? rank + 1 : 0, 1, input);
  else if (input === Input.HoldBack) showGame();
  else if (input > Input.Back) return;
  else if (player < 0 || player >= players) showGame();
  else if (isOnEntered || (rank < 0 && step < 0)) seekEntered(step);
  else seekMissed(rank + step, step, -1);
}

/** `input` is the press that led here. */
export default function review(input: Input): InputHandler {
  drawGrid();
  listenForShakes(true);
  handle(input);
  return handle;
}
