// A finished round's words, a page at a time: those that nobody entered, best first, or each
// player's own. A tap on one shows its path.

import { Align, drawText } from "../../../hal/cyd/paint.js";
import { TrayUse, useTray } from "../../../hal/cyd/touch.js";
import { Colour, Layout, Pen, Sign, Touch, Tray } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { entryAt } from "../../core/entries.js";
import { facesAlong, findPath, type Path, spell } from "../../core/grid.js";
import { pointsFor } from "../../core/scoring.js";
import {
  everydayCount,
  facesAt,
  offeredCount,
  pathAt,
  type Solution,
} from "../../core/solution.js";
import { showAnswers } from "../../game/moves.js";
import {
  dictionary,
  hasSeries,
  holdersOf,
  listOf,
  pointsWith,
  round,
  rules,
  verdictOn,
} from "../../game/queries.js";
import { Verdict } from "../../game/terms.js";
import { after, attend, describeScreen, Input, type InputHandler } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showGame } from "../router.js";
import { drawBar, drawLine, Head, startScreen } from "./parts/layout.js";
import { namesOf, playerName } from "./parts/players.js";
import { capitalsOf, say, sayCount } from "./parts/text.js";
import { drawGrid, lightPath } from "./parts/tray.js";
import { verdictInk, verdictText } from "./parts/verdicts.js";

const enum Page {
  /** Two in each row of the tray. */
  Words = 8,
  ColumnWidth = Layout.Width / 2,
  WordLeft = 24,
  WordTop = Tray.Top + 20,
  WaitForSolverMs = 200,
}

/** A player, or -1 for the missed words; and an offset in their list, or a rank. */
type Start = [player: number, at: number];

/** Of each page up to the one on show. */
const starts: Start[] = [];
let nextStart: Start | null = null;
let player = -1;
/** The offset or the rank of each word on the page. */
let places: number[] = [];
/** The word whose path is on show, or -1. */
let opened = -1;

function drawWord(text: string, at: number, ink: Colour): void {
  const nth = places.push(at) - 1;
  const left = Page.WordLeft + Page.ColumnWidth * (nth & 1);
  drawText(Pen.Small, ink, spell(text), left, Page.WordTop + Tray.Pitch * (nth >> 1), Align.Left);
}

/** From the first page, BACK leads to the scores. */
function startPage(title: string): void {
  startScreen(title, starts.length > 1 ? Text.Scores : 0);
}

/** The rarer words start a page of their own. */
function drawMissed(solved: Solution, from: number): void {
  const everyday = everydayCount(solved);
  const offered = offeredCount(solved);
  let end = from < everyday ? Math.min(everyday, offered) : offered;
  let rank = from;
  for (; rank < end && places.length < Page.Words; rank++) {
    const faces = facesAt(solved, rank, round.grid);
    if (holdersOf(faces)) {
      attend();
      if (rank + 1 === end && !places.length) end = offered;
      continue;
    }
    if (!places.length) startPage(say(rank < everyday ? Text.Missed : Text.RarerWords));
    drawWord(faces, rank, Colour.White);
  }
  if (!places.length) startPage(say(Text.Missed));
  nextStart = rank < offered ? [-1, rank] : null;
}

function isLate(offset: number): boolean {
  return player >= 0 && round.lookedFrom > 0 && offset >= round.lookedFrom - 1;
}

function drawEntered(from: number): void {
  let offset = from;
  let faces = entryAt(listOf(player), offset);
  startPage(rules.isTable ? playerName(player) : say(Text.Yours));
  while (faces && places.length < Page.Words) {
    const verdict = verdictOn(player, faces, offset);
    const points = isLate(offset) ? Sign.Tick : pointsWith(verdict, faces);
    const worth = verdict > Verdict.Shared ? Sign.Cross : points;
    drawWord(faces + " " + worth, offset, verdict > Verdict.Hinted ? Colour.Red : Colour.Green);
    offset = offset + faces.length + 1;
    faces = entryAt(listOf(player), offset);
  }
  if (faces) nextStart = [player, offset];
  else nextStart = player + 1 < rules.players ? [player + 1, 0] : null;
}

function drawPage(): void {
  const start = starts[starts.length - 1];
  player = start[0];
  const solved = player < 0 && showAnswers();
  places = [];
  opened = -1;
  nextStart = null;
  if (player >= 0) drawEntered(start[1]);
  else if (solved) drawMissed(solved, start[1]);
  else if (dictionary) return after(Page.WaitForSolverMs, drawPage);
  else startPage("");
  if (!places.length) drawLine(say(Text.NoWords), Head.NoteTop);
  else if (starts.length === 1) drawLine(say(Text.TapAWord), Head.NoteTop);
  useTray(TrayUse.Taps);
  drawBar(Text.Back, hasSeries() ? Text.Standings : Text.Again, nextStart ? Text.More : 0);
}

function openWord(nth: number): void {
  const at = places[nth];
  let faces = player < 0 ? "" : entryAt(listOf(player), at);
  const path = faces
    ? (findPath(round.grid, faces) as Path)
    : pathAt(showAnswers() as Solution, at);
  const verdict = faces ? verdictOn(player, faces, at) : Verdict.Accepted;
  faces = facesAlong(round.grid, path);
  let note = verdict ? verdictText(verdict, faces) : sayCount(Text.Points, pointsFor(faces));
  if (!verdict && isLate(at)) note = say(Text.Late);
  else if (verdict === Verdict.Shared)
    note = say(Text.AlsoFound, namesOf(holdersOf(faces) ^ (1 << player)));
  opened = nth;
  startScreen(capitalsOf(faces));
  drawLine(note, Head.NoteTop, verdictInk(verdict));
  drawGrid();
  lightPath(path);
  drawBar(Text.List, 0, nth + 1 < places.length ? Text.Next : 0);
}

function handle(input: number): void {
  if (opened >= 0) {
    if (input === Input.Back) drawPage();
    else if (input === Input.Enter && opened + 1 < places.length) openWord(opened + 1);
  } else if (input < Input.Start) {
    if (input >> 1 < places.length) openWord(input >> 1);
  } else if (input === Touch.Corner || input === Input.HoldBack) showGame();
  else if (input === Input.Back) {
    if (starts.length === 1) return showGame();
    starts.pop();
    drawPage();
  } else if (input === Input.Enter && nextStart) {
    starts.push(nextStart);
    drawPage();
  } else handleBetweenRounds(input);
}

export default function words(areMissed: boolean): InputHandler {
  describeScreen({ topic: areMissed ? "missed" : "entered" });
  starts.push([areMissed ? -1 : 0, 0]);
  drawPage();
  listenForShakes(true);
  return handle;
}
