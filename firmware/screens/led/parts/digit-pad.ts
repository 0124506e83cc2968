// Cells that show digits, laid out as on a telephone.

import { Glyph } from "../../../art/formats.js";
import { describeScreen, Input } from "../../../kernel/events.js";
import { drawCells } from "./cells.js";

const DIGIT_AT = "123 456 789  0  ";

const enum Cell {
  Back = 3,
  Enter = 15,
}

/** Leaves dark the digits that could not be typed. */
export function drawDigitPad(lowestDigit: number, highestDigit: number): void {
  const isOffered = (cell: number): boolean =>
    digitOf(cell) >= lowestDigit && digitOf(cell) <= highestDigit;
  drawCells((cell) => {
    if (isOffered(cell)) return Glyph.Digit0 + digitOf(cell);
    if (cell === Cell.Back) return Glyph.BackArrow;
    return cell === Cell.Enter ? Glyph.Tick : Glyph.Blank;
  });
  const keyName = (cell: number): string => {
    if (isOffered(cell)) return DIGIT_AT[cell];
    return cell === Cell.Back ? "back" : cell === Cell.Enter ? "yes" : "";
  };
  describeScreen({ keyName });
}

/** -1 for an input that is no digit. */
export function digitOf(input: Input): number {
  return input < Input.Start && DIGIT_AT[input] !== " " ? +DIGIT_AT[input] : -1;
}

/** Two of the cells stand in for BACK and ENTER. */
export function asButton(input: number): Input {
  if (input === Cell.Back) return Input.Back;
  return input === Cell.Enter ? Input.Enter : input;
}
