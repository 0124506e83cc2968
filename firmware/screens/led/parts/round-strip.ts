// The strip while the sand runs: the seconds and the score, or the word being traced, or a notice.

import { drawStrip, flushDisplay } from "../../../../hal/led/display.js";
import { nowSeconds } from "../../../../hal/device/system.js";
import { Strip } from "../../../../hal/terms.js";
import { Mark } from "../../../art/formats.js";
import { resumeRound, turnTray } from "../../../game/moves.js";
import { rules, secondsLeft, tracedPath } from "../../../game/queries.js";
import { after, attend } from "../../../kernel/events.js";
import { play, Tune } from "../../../kernel/sound.js";
import { leavesRound, Seconds, startSecond } from "../../parts/round-clock.js";
import { drawGrid, lightPath } from "./cells.js";
import { wordAlong } from "./tracing.js";

const lengthSeconds = rules.seconds;
export let notice = "";
let noticeEndsAt = 0;
let shownSeconds = 0;
let scoreNow: (() => string) | undefined;
let beforeUpdate: (() => void) | undefined;

/** An empty text ends the notice. */
export function notify(text: string, seconds: number): void {
  notice = text;
  noticeEndsAt = nowSeconds() + seconds;
}

export function showScore(describe: () => string): void {
  scoreNow = describe;
}

export function beforeEachUpdate(action: () => void): void {
  beforeUpdate = action;
}

export function drawRoundStrip(left: number): void {
  const word = !notice && tracedPath.length ? wordAlong(tracedPath) : "";
  // The ticking's visible twin: the whole row flashes.
  const isFlashing = shownSeconds <= Seconds.Ticking && shownSeconds % 2;
  // With no limit this is NaN, which draws no sand.
  const sand = Math.ceil(Strip.WidthPixels * (isFlashing ? 1 : left / lengthSeconds));
  attend();
  if (notice) drawStrip(notice, undefined, sand);
  else if (word) drawStrip(word, "", sand);
  else drawStrip(left < Infinity ? "" + shownSeconds : Mark.NoLimit, scoreNow && scoreNow(), sand);
}

/** Brings the strip up to date, and sets the timer for its next change. */
export function updateRound(): void {
  if (beforeUpdate) beforeUpdate();
  const left = secondsLeft();
  const now = nowSeconds();
  if ((!left || left === Infinity) && leavesRound(left)) return;
  if (notice && now >= noticeEndsAt) {
    notice = "";
    lightPath(tracedPath);
  }
  const untilNextSecond = left % 1 || 1;
  after(
    1 + 1000 * (notice ? Math.min(untilNextSecond, noticeEndsAt - now) : untilNextSecond),
    updateRound,
  );
  if (Math.ceil(left) !== shownSeconds) startSecond((shownSeconds = Math.ceil(left)), !notice);
  drawRoundStrip(left);
}

/** Holding ENTER turns the tray, as players do to see new words. */
export function turnGrid(): void {
  turnTray();
  play(Tune.Landed);
  drawGrid();
  lightPath(tracedPath);
  updateRound();
}

/** The sand runs only once the letters show. */
export function uncoverGrid(): void {
  drawGrid();
  lightPath(tracedPath);
  flushDisplay();
  resumeRound();
  play(Tune.Go);
  updateRound();
}
