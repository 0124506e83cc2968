// Tiles that show digits, laid out as on a telephone, and the number that they make.

import { drawCube } from "../../../../hal/cyd/cubes.js";
import { Align, drawText } from "../../../../hal/cyd/paint.js";
import { TrayUse, useTray } from "../../../../hal/cyd/touch.js";
import { Colour, Face, Layout, Pen, Sign } from "../../../art/tft/formats.js";
import { CELL_COUNT } from "../../../core/grid.js";
import { describeScreen, Input } from "../../../kernel/events.js";
import { Head } from "./layout.js";

const KEY_AT = "123" + Sign.Arrow + "456 789  0 " + Sign.Tick;

export const enum Pad {
  RubOut = 3,
  Enter = 15,
}

/** -1 for an input that is no digit. */
export function digitOf(input: number): number {
  return input < Input.Start && KEY_AT[input] >= "0" && input !== Pad.RubOut ? +KEY_AT[input] : -1;
}

export function drawDigitPad(): void {
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const face = cell === Pad.Enter ? Face.Green : cell === Pad.RubOut ? Face.Slate : Face.Ivory;
    if (KEY_AT[cell] !== " ") drawCube(cell, KEY_AT[cell], face);
  }
  useTray(TrayUse.Taps);
  describeScreen({ keyName: (cell) => (digitOf(cell) < 0 ? "" : KEY_AT[cell]) });
}

/** In the title's corner. Only a number with a cursor takes more digits. */
export function drawNumber(number: number, hasCursor: boolean): void {
  const text = number + (hasCursor ? "_" : "");
  const left = Head.CornerLeft - Layout.Margin;
  drawText(Pen.Large, Colour.Amber, text, left, Head.TitleTop, Align.Right, Head.CornerWidth);
}
