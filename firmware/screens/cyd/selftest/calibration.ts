// Four taps tell how the touch controller's readings lie on the picture, whichever way either runs.

import { drawStrip } from "../../../../hal/device/display.js";
import { playNotes } from "../../../../hal/device/sound.js";
import { type TouchAxis, TouchFit } from "../../../../hal/cyd/board.js";
import { isScreenTouched } from "../../../../hal/cyd/touch.js";
import { readTouch, touchA, touchB } from "../../../../hal/cyd/xpt2046.js";
import { Glyph, Mark } from "../../../art/formats.js";
import { Layout } from "../../../art/tft/formats.js";
import { Tune } from "../../../kernel/sound.js";
import { noteActivity } from "../../../kernel/activity.js";
import { after } from "../../../kernel/events.js";
import { drawCells } from "../../led/parts/cells.js";

/** The readings A and B. */
type Tap = [number, number];
type OnFit = (x: TouchAxis, y: TouchAxis) => void;

/** Top left, top right, bottom left, bottom right. */
const TARGET_CELLS = [0, 3, 12, 15];
const POLL_MS = 20;

const enum Targets {
  ApartPixels = 3 * Layout.Pitch,
  MiddleX = Layout.Width / 2,
  MiddleY = Layout.GridTop + 2 * Layout.Pitch,
  /** How far the last may be from where the other three put it. */
  SlipPixels = 30,
  /** In readings. The targets of a sound panel enclose about 22,000. */
  LeastArea = 5000,
}

/** The mean of a touch's readings, once it has lifted. */
function awaitTap(onTap: (tap: Tap) => void): void {
  let sumA = 0;
  let sumB = 0;
  let readings = 0;
  // A finger that is down already was meant for something else.
  let isStale = isScreenTouched();
  function poll(): void {
    if (!isScreenTouched()) {
      if (readings) return onTap([sumA / readings, sumB / readings]);
      isStale = false;
    } else if (!isStale && readTouch()) {
      sumA += touchA;
      sumB += touchB;
      readings++;
    }
    after(POLL_MS, poll);
  }
  poll();
}

/** Null unless the taps make a fair parallelogram. */
function fitAxes(taps: Tap[]): TouchAxis[] | null {
  const mix = (weights: number[]): number[] =>
    [0, 1].map((axis) => taps.reduce((sum, tap, nth) => sum + weights[nth] * tap[axis], 0));
  const across = mix([-0.5, 0.5, -0.5, 0.5]);
  const down = mix([-0.5, -0.5, 0.5, 0.5]);
  const middle = mix([0.25, 0.25, 0.25, 0.25]);
  const slip = mix([1, -1, -1, 1]);
  const area = across[0] * down[1] - across[1] * down[0];
  if (Math.abs(area) < Targets.LeastArea) return null;
  const dot = (axis: number[], tap: number[]): number => axis[0] * tap[0] + axis[1] * tap[1];
  const axisOf = (a: number, b: number, middlePixels: number): TouchAxis => {
    const gains = [a, b].map((gain) =>
      Math.round((gain * Targets.ApartPixels * TouchFit.Scale) / area),
    );
    return [gains[0], gains[1], Math.round(middlePixels * TouchFit.Scale - dot(gains, middle))];
  };
  const axes = [
    axisOf(down[1], -down[0], Targets.MiddleX),
    axisOf(-across[1], across[0], Targets.MiddleY),
  ];
  const isFair = (axis: TouchAxis): boolean =>
    Math.abs(dot(axis, slip)) < Targets.SlipPixels * TouchFit.Scale;
  return axes.every(isFair) ? axes : null;
}

function askForTap(taps: Tap[], prompt: string, onFit: OnFit): void {
  drawCells((cell) => (cell === TARGET_CELLS[taps.length] ? Glyph.Cross + Glyph.Lit : Glyph.Blank));
  drawStrip(prompt + Mark.Cross);
  awaitTap((tap) => {
    noteActivity(true);
    playNotes(Tune.Click);
    if (taps.push(tap) < TARGET_CELLS.length) return askForTap(taps, "TAP ", onFit);
    const axes = fitAxes(taps);
    if (axes) return onFit(axes[0], axes[1]);
    console.log("     touch: those taps do not agree. Tap the middle of each cross");
    askForTap([], "AGAIN ", onFit);
  });
}

export function calibrateTouch(onFit: OnFit): void {
  askForTap([], "TAP ", onFit);
}
