// The top of the screen while the sand runs: the clock, and the buttons that pause and turn the tray.

import { Align, clearGlass, drawButton, drawText } from "../../../../hal/cyd/paint.js";
import { Colour, Face, Layout, Pen, Sign, Touch } from "../../../art/tft/formats.js";
import { Text } from "../../../art/tft/texts.js";
import { resumeRound } from "../../../game/moves.js";
import { secondsLeft } from "../../../game/queries.js";
import { after, attend } from "../../../kernel/events.js";
import { play, Tune } from "../../../kernel/sound.js";
import { leavesRound, Seconds, startSecond } from "../../parts/round-clock.js";
import { Head } from "./layout.js";
import { say } from "./text.js";

export const enum Button {
  Pause = Touch.Corner,
  Turn,
}

export const enum RoundHead {
  PauseLeft = 60,
  TurnLeft = 120,
  ScoreLeft = 160,
}

let shownSeconds = Infinity;
/** Does a little of what the screen has put off, and gives the seconds until it wants to do more. */
let doChore = (): number => Infinity;

function drawClock(seconds: number): void {
  const text = ((seconds / 60) | 0) + ":" + ("" + (100 + (seconds % 60))).substr(1);
  const ink = seconds > Seconds.Ticking ? Colour.White : Colour.Red;
  attend();
  drawText(
    Pen.Large,
    ink,
    text,
    Layout.Margin,
    Head.TitleTop,
    Align.Left,
    RoundHead.PauseLeft - Layout.Margin,
  );
}

/** It takes the screen's timer. */
export function followClock(): void {
  const left = secondsLeft();
  if ((!left || left === Infinity) && leavesRound(left)) return;
  if (Math.ceil(left) !== shownSeconds) {
    shownSeconds = Math.ceil(left);
    startSecond(shownSeconds, true);
    drawClock(shownSeconds);
  }
  const choreSeconds = doChore();
  after(1 + 1000 * Math.min(left % 1 || 1, choreSeconds), followClock);
}

export function startRoundScreen(): void {
  const pauseWidth = RoundHead.TurnLeft - RoundHead.PauseLeft;
  clearGlass();
  drawButton(Button.Pause, Face.Slate, say(Text.Pause), RoundHead.PauseLeft, 0, pauseWidth);
  drawButton(Button.Turn, Face.Slate, Sign.Turn, RoundHead.TurnLeft, 0, Layout.RowPitch);
}

/** The sand runs only once the letters show. */
export function runClock(chore?: () => number): void {
  if (chore) doChore = chore;
  resumeRound();
  play(Tune.Go);
  followClock();
}
