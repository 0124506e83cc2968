// A table round's points, highest first. A key in a player's row reopens their entry, and ENTER
// turns the page. Until the scores are confirmed, by START or by ENTER on the last page, a shake
// does nothing. After that, ENTER goes on to the words that nobody entered, BACK to those that
// were entered, and START to the standings or the next roll.

import { drawStrip, flushDisplay } from "../../../hal/led/display.js";
import { Message } from "../../art/messages.js";
import { spell } from "../../core/grid.js";
import { everyoneOf, leaders, rankPlayers } from "../../core/series.js";
import { reopen } from "../../game/moves.js";
import { phones, round, stage, tablePoints } from "../../game/queries.js";
import { Stage, Turn } from "../../game/terms.js";
import { isNative } from "../../game/upkeep.js";
import { Input, type InputHandler } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";
import { say } from "./parts/text.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showReview } from "./parts/reviewing.js";
import { turnPages } from "./parts/pages.js";
import {
  alternateCrowns,
  drawPlayerRows,
  namePlayers,
  nameWinners,
  ROWS_A_PAGE,
} from "./parts/player-rows.js";
import { wordPages } from "./parts/tracing.js";
import { showGame } from "../router.js";

let points: number[] = [];
let ranked: number[] = [];
let lastPage = 0;
let page = 0;

/** Whose lists came late, and which words came too late to count. */
function latePages(): string[] {
  let pages = round.late ? [namePlayers(round.late), say(Message.Late)] : [];
  (phones ? phones.lostWords : []).forEach((words, player) => {
    pages.push(namePlayers(1 << player), say(Message.TooLate));
    for (const faces of words) pages = pages.concat(wordPages(spell(faces).toUpperCase()));
  });
  return pages;
}

function turnTo(wanted: number): void {
  const isConfirmed = stage() === Stage.Scored;
  const ahead = isConfirmed ? leaders(points, everyoneOf(points)) : 0;
  page = wanted;
  drawPlayerRows(ranked, points, page, ahead);
  // The table is waiting for these, and not for the strip.
  flushDisplay();
  listenForShakes(isConfirmed);
  const lastUse = isConfirmed ? Message.EnterForWords : Message.AskConfirm;
  const enter = say(page < lastPage ? Message.EnterForMore : lastUse);
  turnPages(() => {
    if (!isConfirmed) return [enter].concat(latePages());
    alternateCrowns();
    const holders = round.tracesLists && !page ? [say(Message.BackForHolders)] : [];
    return [nameWinners(ahead), enter].concat(holders, say(Message.Start), latePages());
  });
}

function confirm(): void {
  loadTask("confirm")();
  play(Tune.Accepted);
  turnTo(0);
}

function goBackTo(turn: number): void {
  reopen(turn);
  showGame();
}

function handle(input: Input): void {
  const player = ranked[page * ROWS_A_PAGE + (input >> 2)];
  if (input < Input.Start) {
    if (player !== undefined) goBackTo(player);
  } else if (input === Input.Enter && page < lastPage) turnTo(page + 1);
  else if (input === Input.Back && page) turnTo(page - 1);
  else if (stage() === Stage.Counting) {
    if (input === Input.Back) goBackTo(Turn.CheckWords);
    else if (input === Input.Enter || input === Input.Start) confirm();
  } else if (input === Input.Back && !round.tracesLists) goBackTo(Turn.CheckWords);
  else if (input === Input.Enter || input === Input.Back) showReview(input);
  else handleBetweenRounds(input);
}

export default function ranking(): InputHandler {
  // Interpreted, counting long lists takes seconds.
  if (round.tracesLists && !isNative) {
    drawStrip("...");
    flushDisplay();
  }
  points = tablePoints();
  ranked = rankPlayers(points, 0);
  lastPage = Math.ceil(points.length / ROWS_A_PAGE) - 1;
  turnTo(0);
  return handle;
}
