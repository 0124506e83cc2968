// A language's own letters, whose small fonts come with its dictionary. The pens that write words are
// given other methods, which change fonts around such a letter. So A to Z costs other languages nothing.

import { Cap, FontFile, Pen } from "../../firmware/art/tft/formats.js";
import { type Appendix, OwnLetter, Part } from "../../firmware/core/dictionary-format.js";
import { readFile } from "../esp32/files.js";
import { buttonPen, Canvas, largePen, letterPen, litPen, smallPen, tilePen } from "./paint.js";

type Font = Parameters<ColourBitmap["setFontCustom"]>;

interface TaughtPen extends ColourBitmap {
  /** The usual one, and the own letters'. */
  fonts: Font[];
}

/* eslint-disable prefer-spread -- Espruino has none */

/** Gives the width, and draws only if it is told where. The buttons' pen lends its native methods. */
function writeInRuns(pen: TaughtPen, text: string, x?: number, y?: number): number {
  let width = 0;
  // The last run, even if it is empty, puts the usual font back.
  const runs = text.replace(/[\x7b-\x7f]/g, (face) => "\n" + face + "\n").split("\n");
  runs.forEach((run, nth) => {
    if (nth) pen.setFontCustom.apply(pen, pen.fonts[nth & 1]);
    if (x !== undefined) buttonPen.drawString.apply(pen, [run, x + width, y as number]);
    width += buttonPen.stringWidth.apply(pen, [run]);
  });
  return width;
}

function measure(this: TaughtPen, text: string): number {
  return /[\x7b-\x7f]/.test(text)
    ? writeInRuns(this, text)
    : buttonPen.stringWidth.apply(this, [text]);
}

function draw(this: TaughtPen, text: string, x: number, y: number): ColourBitmap {
  if (/[\x7b-\x7f]/.test(text)) writeInRuns(this, text, x, y);
  else buttonPen.drawString.apply(this, [text, x, y]);
  return this;
}

function teach(pens: ColourBitmap[], name: string, rows: number, own: string[]): void {
  const usual = readFile(name + ".font");
  const height = Canvas.TwoBitFont | rows;
  const fonts: Font[] = [
    [usual.substr(FontFile.Codes), FontFile.FirstCode, usual.substr(0, FontFile.Codes), height],
    [atob(own[1]), OwnLetter.FirstCode, own[0], height],
  ];
  for (const pen of pens) Object.assign(pen, { fonts, stringWidth: measure, drawString: draw });
}

export function learnLetters(appendix: Appendix): void {
  const own = appendix[Part.GlassFonts];
  if (!appendix[Part.CodePoints].length) return;
  teach([smallPen], "small", Pen.Small, own[0]);
  teach([largePen, letterPen], "large", Pen.Large, own[1]);
  teach([tilePen, litPen], "tile", Cap.GlyphRows, own[2]);
}
