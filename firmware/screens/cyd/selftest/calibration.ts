// Four taps tell how the touch controller's readings lie on the picture, whichever way either runs.
// A fifth, where the bar's buttons will be, must agree before the fit is used for anything.

import { Gpio, type TouchAxis, TouchFit } from "../../../../hal/cyd/board.js";
import { clearGlass, fillBox } from "../../../../hal/cyd/paint.js";
import { isScreenTouched } from "../../../../hal/cyd/touch.js";
import { readTouch, touchA, touchB } from "../../../../hal/cyd/xpt2046.js";
import { playNotes } from "../../../../hal/device/sound.js";
import { Colour, Layout } from "../../../art/tft/formats.js";
import { Text } from "../../../art/tft/texts.js";
import { currentLanguage, hasSettings, installedLanguages } from "../../../game/queries.js";
import { noteActivity } from "../../../kernel/activity.js";
import { after } from "../../../kernel/events.js";
import { Tune } from "../../../kernel/sound.js";
import { loadMessages } from "../../../kernel/text.js";
import { drawLine, Line } from "../parts/layout.js";
import { say } from "../parts/text.js";

/** The readings A and B. */
type Tap = [number, number];

export interface Listeners {
  onFit(x: TouchAxis, y: TouchAxis): void;
  onBoot(): void;
  /** When nobody taps. Null on a board that has no set-up to fall back on. */
  onNobody: (() => void) | null;
}

const enum Targets {
  /** Top left, top right, bottom left, bottom right. */
  Corners = 4,
  EdgePixels = 30,
  ProofX = Layout.Width / 2,
  ProofY = Layout.Height - Layout.RowPitch / 2,
  /** How far the fourth may be from where the other three put it, and the fifth from its cross. */
  SlipPixels = 30,
  MissPixels = 12,
  /** In readings. The targets of a sound panel enclose about 32,000. */
  LeastArea = 5000,
  ArmPixels = 14,
}

const enum Poll {
  Ms = 20,
  UntilNobody = 30000 / Ms,
}

const ADVICE_TOP = 90;

let listeners: Listeners;
let taps: Tap[] = [];
let advice: Text = Text.TapTheCross;
/** Espruino may or may not invert this pin, so a press is whatever it is not at rest. */
const bootAtRest = digitalRead(Pin(Gpio.BootButton));

const dot = (axis: number[], tap: number[]): number => axis[0] * tap[0] + axis[1] * tap[1];

/** Null unless the taps make a fair parallelogram. */
function fitAxes(): TouchAxis[] | null {
  const mix = (weights: number[]): number[] =>
    [0, 1].map((axis) => weights.reduce((sum, weight, nth) => sum + weight * taps[nth][axis], 0));
  const across = mix([-0.5, 0.5, -0.5, 0.5]);
  const down = mix([-0.5, -0.5, 0.5, 0.5]);
  const middle = mix([0.25, 0.25, 0.25, 0.25]);
  const slip = mix([1, -1, -1, 1]);
  const area = across[0] * down[1] - across[1] * down[0];
  if (Math.abs(area) < Targets.LeastArea) return null;
  const axisOf = (a: number, b: number, pixels: number): TouchAxis => {
    const gains = [a, b].map((gain) =>
      Math.round((gain * (pixels - 2 * Targets.EdgePixels) * TouchFit.Scale) / area),
    );
    return [gains[0], gains[1], Math.round((pixels / 2) * TouchFit.Scale - dot(gains, middle))];
  };
  const axes = [
    axisOf(down[1], -down[0], Layout.Width),
    axisOf(-across[1], across[0], Layout.Height),
  ];
  const isFair = (axis: TouchAxis): boolean =>
    Math.abs(dot(axis, slip)) < Targets.SlipPixels * TouchFit.Scale;
  return axes.every(isFair) ? axes : null;
}

function isProved(axes: TouchAxis[], tap: Tap): boolean {
  return [Targets.ProofX, Targets.ProofY].every(
    (aim, nth) =>
      Math.abs((dot(axes[nth], tap) + axes[nth][2]) / TouchFit.Scale - aim) <= Targets.MissPixels,
  );
}

/** A new board does not know its owner's language yet, so it speaks each. */
function drawAdvice(): void {
  let top = ADVICE_TOP;
  for (const language of hasSettings() ? [currentLanguage()] : installedLanguages().splice(0, 3)) {
    loadMessages(language);
    drawLine(say(advice), top, Colour.White);
    drawLine(say(Text.PressBoot), top + Line.Pitch);
    top += 3 * Line.Pitch;
  }
  loadMessages(currentLanguage());
}

function drawTarget(): void {
  const nth = taps.length;
  const along = (isFar: number, pixels: number): number =>
    isFar ? pixels - Targets.EdgePixels : Targets.EdgePixels;
  const x = nth < Targets.Corners ? along(nth & 1, Layout.Width) : Targets.ProofX;
  const y = nth < Targets.Corners ? along(nth & 2, Layout.Height) : Targets.ProofY;
  clearGlass();
  fillBox(Colour.Amber, x - Targets.ArmPixels, y - 1, 2 * Targets.ArmPixels, 2);
  fillBox(Colour.Amber, x - 1, y - Targets.ArmPixels, 2, 2 * Targets.ArmPixels);
  drawAdvice();
}

/** False if there are taps still to come. */
function takeTap(tap: Tap): boolean {
  playNotes(Tune.Click);
  if (taps.push(tap) < Targets.Corners) return false;
  const axes = fitAxes();
  if (axes && taps.length === Targets.Corners) return false;
  if (axes && isProved(axes, tap)) {
    listeners.onFit(axes[0], axes[1]);
    return true;
  }
  console.log("     touch: those taps do not agree. Tap the middle of each cross");
  taps = [];
  advice = Text.MissedTheCross;
  return false;
}

/** A tap is the mean of a touch's readings, once it has lifted. */
function askForTap(): void {
  const sum: Tap = [0, 0];
  let readings = 0;
  let polls = 0;
  let isBootDown = false;
  noteActivity(true);
  drawTarget();
  // A finger that is down already was meant for something else.
  let isStale = isScreenTouched();
  function poll(): void {
    const wasBootDown = isBootDown;
    isBootDown = digitalRead(Pin(Gpio.BootButton)) !== bootAtRest;
    if (wasBootDown && !isBootDown) {
      listeners.onBoot();
      taps = [];
      return askForTap();
    }
    if (isScreenTouched()) {
      if (!isStale && readTouch()) {
        sum[0] += touchA;
        sum[1] += touchB;
        readings++;
      }
    } else if (readings) {
      if (!takeTap([sum[0] / readings, sum[1] / readings])) askForTap();
      return;
    } else if (++polls > Poll.UntilNobody && listeners.onNobody) return listeners.onNobody();
    else isStale = false;
    after(Poll.Ms, poll);
  }
  after(Poll.Ms, poll);
}

export function calibrateTouch(given: Listeners): void {
  listeners = given;
  taps = [];
  advice = Text.TapTheCross;
  askForTap();
}
