// What the screens have in common: a title with a button in its corner, lines, and the bar.

import {
  Align,
  clearGlass,
  drawButton,
  drawText,
  fillBox,
  shownInBar,
} from "../../../../hal/cyd/paint.js";
import { Colour, Face, Layout, Pen, Touch } from "../../../art/tft/formats.js";
import type { Text } from "../../../art/tft/texts.js";
import { say } from "./text.js";

export const enum Head {
  TitleTop = 8,
  CornerWidth = 70,
  CornerLeft = Layout.Width - CornerWidth,
  /** The line under the title, which is the last above a tray. */
  NoteTop = 42,
}

export const enum Line {
  Pitch = 18,
}

const enum Bar {
  /** In its last place, while the button before takes both. */
  WideEnd = "+",
}

/** The button in the corner presses `Touch.Corner`. */
export function drawHead(title: string, corner?: Text | 0): void {
  if (title) drawText(Pen.Large, Colour.White, title, Layout.Margin, Head.TitleTop, Align.Left);
  if (corner)
    drawButton(Touch.Corner, Face.Slate, say(corner), Head.CornerLeft, 0, Head.CornerWidth);
}

/** `drawBar` must follow. */
export function startScreen(title: string, corner?: Text | 0): void {
  clearGlass(true);
  drawHead(title, corner);
}

/** In the middle of the screen's width, on bare glass. */
export function drawLine(text: string, y: number, ink?: Colour): void {
  drawText(Pen.Small, ink || Colour.Sky, text, Layout.Width / 2, y, Align.Centre);
}

/** The same in place of another. */
export function redrawLine(text: string, y: number): void {
  drawText(Pen.Small, Colour.Sky, text, 0, y, Align.Centre, Layout.Width);
}

export function drawHeadline(text: string, y: number, ink: Colour): void {
  drawText(Pen.Large, ink, text, Layout.Width / 2, y, Align.Centre);
}

/** The build has broken it into lines. Gives where the next would go. */
export function drawParagraph(text: string, y: number): number {
  for (const line of text.split("\n")) {
    if (line) drawText(Pen.Small, Colour.Sky, line, Layout.Margin, y, Align.Left);
    y += line ? Line.Pitch : Line.Pitch / 2;
  }
  return y;
}

function drawInBar(place: number, text: Text | 0, places: number): void {
  const label = text ? say(text) : "";
  const width = Layout.BarPitch * places;
  if (shownInBar[place] === (label && places + label)) return;
  if (place === 1 && shownInBar[2] === Bar.WideEnd) {
    fillBox(Colour.Night, Layout.BarPitch, Layout.BarTop, 2 * Layout.BarPitch, Layout.RowPitch);
    shownInBar[2] = "";
  } else if (!label)
    fillBox(Colour.Night, Layout.BarPitch * place, Layout.BarTop, width, Layout.RowPitch);
  shownInBar[place] = label && places + label;
  if (label)
    drawButton(
      0,
      place === 1 ? Face.Amber : Face.Slate,
      label,
      Layout.BarPitch * place,
      Layout.BarRow,
      width,
    );
}

/** 0 leaves a place bare. With `start` and no third, that button takes both places. */
export function drawBar(back: Text | 0, start: Text | 0, enter?: Text | 0): void {
  const isWide = start > 0 && enter === undefined;
  drawInBar(0, back, 1);
  drawInBar(1, start, isWide ? 2 : 1);
  if (isWide) shownInBar[2] = Bar.WideEnd;
  else drawInBar(2, enter || 0, 1);
}
