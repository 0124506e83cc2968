// Sets words, buttons and LED pictures on a PDF page, in millimetres.

import { type Button, SIGNS } from "../case/caps.js";
import { FILAMENTS, CAP_COLOURS } from "../case/prints.js";
import { type Point, spanOf } from "../geometry.js";

type Page = PDFKit.PDFDocument;

/** Something that is not broken across lines. It is drawn from the left end of its middle line. */
export interface Piece {
  width: number;
  draw: (at: Point) => void;
}

const TEXT_MM = 2.9;
const LINE_MM = 3.9;
const LED_RED = "#c81e0f";

export function words(page: Page, text: string, size = TEXT_MM, font = "Helvetica"): Piece {
  return {
    width: page.font(font).fontSize(size).widthOfString(text),
    draw: ([x, y]) => {
      page.font(font).fontSize(size).fillColor("black");
      page.text(text, x, y + 0.35 * size, { lineBreak: false, baseline: "alphabetic" });
    },
  };
}

export const heading = (page: Page, text: string, size = 3.8): Piece =>
  words(page, text, size, "Helvetica-Bold");

export function leds(page: Page, dots: Point[], pitch: number): Piece {
  const [first, last] = spanOf(dots.map(([across]) => across));
  return {
    width: (last - first + 1) * pitch,
    draw: ([x, y]) => {
      for (const [across, down] of dots) {
        page.rect(x + (across - first) * pitch, y + (down - 4) * pitch, pitch, pitch);
      }
      page.fill(LED_RED);
    },
  };
}

/** As it is printed: its colour and its sign. */
export function cap(page: Page, button: Button): Piece {
  const [width, height, scale] = [4.2, 3.3, 0.36];
  return {
    width,
    draw: ([x, y]) => {
      page.roundedRect(x, y - height / 2, width, height, 0.6).fill(FILAMENTS[CAP_COLOURS[button]]);
      for (const path of SIGNS[button]) {
        path.forEach(([across, down], nth) =>
          page[nth ? "lineTo" : "moveTo"](x + width / 2 + scale * across, y + scale * down),
        );
      }
      page
        .lineWidth(0.35)
        .lineJoin("round")
        .lineCap("round")
        .stroke(button === "back" ? "white" : "black");
    },
  };
}

export function drawCentred(piece: Piece, [x, y]: Point): void {
  piece.draw([x - piece.width / 2, y]);
}

/** Wraps a text whose {names} are pieces. Returns the y of the line after it. */
export function paragraph(
  page: Page,
  text: string,
  named: Record<string, Piece>,
  [left, top]: Point,
  width: number,
): number {
  const space = words(page, " ").width;
  let [x, y] = [left, top];
  for (const word of text.split(" ")) {
    const pieces = word.split(/\{(\w+)\}/).map((part, nth) => {
      if (nth % 2 && !named[part]) throw new Error(`The card has no {${part}}, in "${text}".`);
      return nth % 2 ? named[part] : words(page, part);
    });
    if (x + pieces.reduce((sum, piece) => sum + piece.width, 0) > left + width)
      [x, y] = [left, y + LINE_MM];
    for (const piece of pieces) {
      piece.draw([x, y]);
      x += piece.width;
    }
    x += space;
  }
  return y + LINE_MM;
}
