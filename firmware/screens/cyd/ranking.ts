// A table round's points, highest first. A tap on a player reopens their entry. Until the scores
// are confirmed, a shake does nothing.

import { TrayUse, useTray } from "../../../hal/cyd/touch.js";
import { Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { spell } from "../../core/grid.js";
import { everyoneOf, leaders, rankPlayers } from "../../core/series.js";
import { reopen } from "../../game/moves.js";
import { hasSeries, phones, round, stage, tablePoints } from "../../game/queries.js";
import { Stage, Turn } from "../../game/terms.js";
import { Input, type InputHandler, show } from "../../kernel/events.js";
import { loadTask } from "../../kernel/overlays.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { showGame } from "../router.js";
import { onceUp } from "../parts/keys.js";
import { drawBar, drawLine, Head, startScreen } from "./parts/layout.js";
import { namesOf } from "./parts/players.js";
import { drawScoreRows, nameWinners, playerAt } from "./parts/score-rows.js";
import { say } from "./parts/text.js";

const isConfirmed = stage() === Stage.Scored;
let ranked: number[] = [];

/** The line has room for about so many letters. The phones have the whole list. */
const MOST_LOST_LETTERS = 18;

function note(): string {
  let lost = "";
  if (phones) phones.lostWords.forEach((words) => (lost += words.join(" ") + " "));
  if (lost.length > MOST_LOST_LETTERS) lost = lost.substr(0, MOST_LOST_LETTERS - 3) + "...";
  if (lost) return say(Text.TooLate, spell(lost));
  return round.late ? say(Text.CameLate, namesOf(round.late)) : say(Text.TapToCorrect);
}

function goBackTo(turn: number): void {
  reopen(turn);
  showGame();
}

function handle(input: number): void {
  if (input < Input.Start) {
    const player = playerAt(ranked, input);
    if (player !== undefined) goBackTo(player);
  } else if (input === Touch.Corner) show("idle");
  else if (input === Input.Back) {
    if (isConfirmed && round.tracesLists) show("words", false);
    else goBackTo(Turn.CheckWords);
  } else if (isConfirmed) {
    if (input === Input.Enter) onceUp(input, () => show("words", true));
    else handleBetweenRounds(input);
  } else if (input === Input.Enter || input === Input.Start) {
    loadTask("confirm")();
    play(Tune.Accepted);
    showGame();
  }
}

export default function ranking(): InputHandler {
  // First, since counting long lists takes a moment.
  if (!isConfirmed) startScreen(say(Text.Scores), Text.Home);
  const points = tablePoints();
  const ahead = isConfirmed ? leaders(points, everyoneOf(points)) : 0;
  if (isConfirmed) startScreen(nameWinners(ahead), Text.Home);
  ranked = rankPlayers(points, 0);
  drawScoreRows(ranked, points, Text.ShortPoints, ahead);
  drawLine(note(), Head.NoteTop);
  useTray(TrayUse.Taps);
  const onward = hasSeries() ? Text.Standings : Text.Again;
  if (isConfirmed) drawBar(round.tracesLists ? Text.Lists : Text.Check, onward, Text.Missed);
  else drawBar(Text.Check, Text.Confirm);
  listenForShakes(isConfirmed);
  return handle;
}
