// Texts, buttons and boxes. There is no room for a frame, so Espruino's native Graphics draws each on
// one small canvas, a pane at a time. A character costs about five loops, and a call three.

import {
  Cap,
  Colour,
  Face,
  FontFile,
  Layout,
  Pen,
  Shapes,
  WordLine,
} from "../../firmware/art/tft/formats.js";
import { readFile } from "../esp32/files.js";
import { openWindow } from "./tft.js";
import { forgetKeys, placeKey } from "./touch.js";

/** It takes 290 JsVars, and goes in one transfer. */
export const enum Canvas {
  Pixels = 2016,
  Bytes = 2 * Pixels,
  /** As setFontCustom takes it, above the font's height. */
  TwoBitFont = 2 << 16,
}

const enum Button {
  Columns = Canvas.Pixels / Pen.Button,
  ColumnBytes = 2 * Pen.Button,
  LabelTop = (Pen.Button - Pen.Small) / 2,
  Top = (Layout.RowPitch - Pen.Button) / 2,
  /** All of its place that is not between its caps. */
  RimColumns = 2 * (Layout.Inset + Cap.Columns),
}

/** The halves of the spare width that go before a text. */
export const enum Align {
  Left,
  Centre,
  Right,
}

// They share the canvas, which each sees as columns of its own height.
export let tilePen: ColourBitmap;
/** Its colours never change, which spares a traced cube two calls. */
export let litPen: ColourBitmap;
export let letterPen: ColourBitmap;
export let buttonPen: ColourBitmap;
export let smallPen: ColourBitmap;
export let largePen: ColourBitmap;
let canvasBytes: Uint8Array;
/** As much of it as those two pens use. */
export let tileBytes: Uint8Array;
export let letterBytes: Uint8Array;
export let shapes: ByteString;
export let faceColours: Uint16Array;
/** Painting takes longer than a tap or the buzzer may wait. */
export let attendMeanwhile = (): void => undefined;
/** What each third of the bar shows, in whatever terms its painter likes; "" while it is bare. */
export const shownInBar = ["", "", ""];
let isBarKnown = false;
/** From a wake until the first new picture. */
export let isPictureOld = true;

export function attendWhilePainting(attend?: () => void): void {
  attendMeanwhile = attend || ((): void => undefined);
}

/** Gives its width. */
export function measureText(pen: Pen, text: string): number {
  return (pen === Pen.Small ? smallPen : largePen).stringWidth(text);
}

/**
 * One line. With a `width`, it covers whatever was there, and is cut off beyond. Without, it is for
 * bare glass, and is aligned about `x`.
 */
export function drawText(
  pen: Pen,
  ink: Colour,
  text: string,
  x: number,
  y: number,
  align: Align,
  width?: number,
): void {
  const canvas = pen === Pen.Small ? smallPen : largePen;
  const columns = Canvas.Pixels / pen;
  const textWidth = canvas.setColor(ink).stringWidth(text);
  let at = width ? ((width - textWidth) * align) >> 1 : 0;
  const left = width ? x : Math.max(0, x - ((textWidth * align) >> 1));
  openWindow(left, y, pen);
  for (
    let rest = Math.min(width || textWidth, Layout.Width - left);
    rest > 0;
    rest -= columns, at -= columns
  ) {
    canvas.clear().drawString(text, at, 0);
    SPI1.write(rest < columns ? canvasBytes.subarray(0, 2 * pen * rest) : canvasBytes);
    attendMeanwhile();
  }
}

/** From now on a touch there presses `key`, unless that is 0. `x` and `width` go in tens. */
export function drawButton(
  key: number,
  face: Face,
  label: string,
  x: number,
  row: number,
  width: number,
  value?: string,
): void {
  const caps = Shapes.ButtonCaps + 2 * Cap.ButtonBytes * face;
  const ink = faceColours[Face.Count + face];
  const canvas = buttonPen.setBgColor(faceColours[face]).setColor(ink);
  let rest = width - Button.RimColumns;
  const spare = rest - canvas.stringWidth(value || label);
  let at = value ? 0 : spare >> 1;
  if (key) placeKey(key, x, row, width);
  openWindow(x + Layout.Inset, Layout.RowPitch * row + Button.Top, Pen.Button);
  SPI1.write(shapes.substr(caps, Cap.ButtonBytes));
  for (;;) {
    canvas.clear().drawString(label, at, Button.LabelTop);
    if (value && spare + at < Button.Columns) {
      canvas
        .setColor(Colour.Amber)
        .drawString(value, spare + at, Button.LabelTop)
        .setColor(ink);
    }
    if (rest <= Button.Columns) break;
    SPI1.write(canvasBytes);
    attendMeanwhile();
    rest -= Button.Columns;
    at -= Button.Columns;
  }
  SPI1.write(
    canvasBytes.subarray(0, Button.ColumnBytes * rest),
    shapes.substr(caps + Cap.ButtonBytes, Cap.ButtonBytes),
  );
  attendMeanwhile();
}

export function fillBox(colour: Colour, x: number, y: number, width: number, height: number): void {
  const bytes = 2 * width * height;
  const rest = bytes % Canvas.Bytes;
  buttonPen.setBgColor(colour).clear();
  openWindow(x, y, height);
  // One call, since a loop would cost more than the bus does.
  SPI1.write(
    { data: canvasBytes, count: (bytes / Canvas.Bytes) | 0 },
    rest ? canvasBytes.subarray(0, rest) : "",
  );
  attendMeanwhile();
}

/** It holds something other than buttons, or was drawn another way round, or before a sleep. */
export function forgetBar(): void {
  isBarKnown = false;
}

/** A screen that is about to draw its bar keeps the old one, whose buttons may be the same. */
export function clearGlass(keepsBar?: boolean): void {
  const isKept = keepsBar && isBarKnown;
  fillBox(Colour.Night, 0, 0, Layout.Width, isKept ? Layout.BarTop : Layout.Height);
  if (!isKept) shownInBar.fill("");
  isBarKnown = true;
  isPictureOld = false;
  forgetKeys();
}

function newPen(rows: number, columns: number, font: ByteString, fontRows: number): ColourBitmap {
  const options = { msb: true as const, buffer: canvasBytes.buffer };
  return Graphics.createArrayBuffer(rows, columns, 16, options)
    .setFontCustom(
      font.substr(FontFile.Codes),
      FontFile.FirstCode,
      font.substr(0, FontFile.Codes),
      Canvas.TwoBitFont | fontRows,
    )
    .setRotation(3, 1)
    .setBgColor(Colour.Night);
}

function newTilePen(): ColourBitmap {
  return newPen(Pen.Tile, Cap.TileMiddle, readFile("tile.font"), Cap.GlyphRows).setFontAlign(0, -1);
}

export function setUpPens(): void {
  const small = readFile("small.font");
  const large = readFile("large.font");
  canvasBytes = new Uint8Array(Canvas.Bytes);
  tileBytes = canvasBytes.subarray(0, 2 * Pen.Tile * Cap.TileMiddle);
  letterBytes = canvasBytes.subarray(0, WordLine.LetterBytes);
  shapes = readFile("shapes");
  faceColours = new Uint16Array(E.toArrayBuffer(shapes.substr(0, Shapes.TileCaps)));
  smallPen = newPen(Pen.Small, Canvas.Pixels / Pen.Small, small, Pen.Small);
  largePen = newPen(Pen.Large, Canvas.Pixels / Pen.Large, large, Pen.Large);
  buttonPen = newPen(Pen.Button, Button.Columns, small, Pen.Small);
  letterPen = newPen(Pen.Large, WordLine.LetterColumns, large, Pen.Large).setColor(Colour.White);
  tilePen = newTilePen();
  litPen = newTilePen().setBgColor(Colour.Amber).setColor(Colour.Ink);
}
