// A solo round on one card.

import { drawButton, fillBox, isPictureOld } from "../../../hal/cyd/paint.js";
import { Colour, Face, Layout, Touch } from "../../art/tft/formats.js";
import { Text } from "../../art/tft/texts.js";
import { rankFor } from "../../core/ranks.js";
import { pointCount, type Solution } from "../../core/solution.js";
import { keepLooking } from "../../game/moves.js";
import {
  canKeepLooking,
  currentRecord,
  dictionary,
  everydayTotal,
  hasFoundAll,
  hasSeries,
  isSolved,
  round,
  savedPoints,
  soloTally,
  solution,
} from "../../game/queries.js";
import { sleepNote } from "../../kernel/activity.js";
import { after, Input, type InputHandler, show } from "../../kernel/events.js";
import { listenForShakes } from "../../kernel/shaking.js";
import { play, Tune } from "../../kernel/sound.js";
import { handleBetweenRounds } from "../parts/between-rounds.js";
import { onceUp } from "../parts/keys.js";
import { showRoundInPlay } from "../router.js";
import { drawBar, drawHead, drawHeadline, drawLine, startScreen } from "./parts/layout.js";
import { say, sayCount } from "./parts/text.js";

const enum Top {
  Score = 52,
  OutOf = 76,
  Found = 110,
  Everyday = 134,
  Gauge = 156,
  Rarer = 172,
  Best = 208,
}

const enum Gauge {
  Left = 20,
  Width = Layout.Width - 2 * Left,
  Height = 8,
}

const enum Wait {
  SolverMs = 300,
  /** Once the buzzer has had its say. */
  FanfareMs = 1400,
}

function drawShare(total: number): void {
  const tally = soloTally();
  const found = tally.everydayWords;
  drawHead(say(Text.RankRookie + rankFor(found, total)));
  drawHeadline(say(Text.SoMany, found, total), Top.Found, Colour.White);
  drawLine(say(Text.EverydayWords), Top.Everyday);
  fillBox(Colour.Slate, Gauge.Left, Top.Gauge, Gauge.Width, Gauge.Height);
  const filled = Math.ceil(Gauge.Width * Math.min(1, found / total));
  if (filled) fillBox(Colour.Green, Gauge.Left, Top.Gauge, filled, Gauge.Height);
  if (tally.words > found) drawLine(sayCount(Text.RarerFound, tally.words - found), Top.Rarer);
}

function drawBest(): void {
  if (round.setBest) drawHeadline(say(Text.NewBest), Top.Best, Colour.Green);
  else if (round.unranked) drawLine(say(Text.SetsNoRecord), Top.Best);
  else drawLine(sayCount(Text.YourBest, currentRecord().best), Top.Best);
}

/** After a wake the grid has to be solved again, and a key need not wait for that. */
function drawTotals(hasJustEnded?: boolean): void {
  if (!dictionary) return drawLine(say(Text.NoDictionary), Top.Found, Colour.Red);
  if (!isSolved) return after(Wait.SolverMs, () => drawTotals(hasJustEnded));
  drawLine(say(Text.OutOf, pointCount(solution as Solution)), Top.OutOf);
  const total = everydayTotal();
  if (total) drawShare(total);
  drawBest();
  if (canKeepLooking()) {
    drawButton(Touch.Choice, Face.Slate, say(Text.KeepLooking), 0, Layout.BarRow - 1, Layout.Width);
  }
  if (hasJustEnded && !round.lookedFrom && (round.setBest || hasFoundAll()))
    after(Wait.FanfareMs, () => play(Tune.Fanfare));
}

function drawCard(hasJustEnded?: boolean): void {
  startScreen("", Text.Home);
  drawHeadline(sayCount(Text.Points, savedPoints()[0]), Top.Score, Colour.Amber);
  drawBar(Text.Yours, hasSeries() ? Text.Standings : Text.Again, Text.Missed);
  drawTotals(hasJustEnded);
}

export default function results(hasJustEnded?: boolean): InputHandler {
  // The card is still on the glass, so the first touch need not wait for it.
  if (isPictureOld && sleepNote.screen === "results") after(Wait.SolverMs, drawCard);
  else drawCard(hasJustEnded);
  listenForShakes(true);
  return (input: number) => {
    if (input === Touch.Corner) show("idle");
    else if (input === Touch.Choice && !keepLooking()) showRoundInPlay();
    else if (input === Input.Back) show("words", false);
    else if (input === Input.Enter) onceUp(input, () => show("words", true));
    else handleBetweenRounds(input);
  };
}
