// The text on the touch board's glass. As Graphics draws a character, one of its pixels is marked,
// and the mark goes wherever that pixel is sent. So a text is read only if it has reached the glass
// and is still there, and nothing here knows the game.

import { drawableLetters, onGlass } from "../../firmware/art/own-letters.js";
import { Cap, Colour, FontFile, Pen } from "../../firmware/art/tft/formats.js";
import { CHARACTERS } from "../../firmware/art/tft/typeface.js";

/** The marked pixel is half way down the character's last column. */
export interface Character {
  character: string;
  width: number;
  height: number;
  ground: number;
  /** Of the string that was drawn. */
  isFirst: boolean;
  isLast: boolean;
}

/** By pixel. */
export type Marks = (Character | undefined)[];

/** In the picture as the firmware addresses it. */
export interface PlacedCharacter extends Character {
  x: number;
  y: number;
}

export interface GlassText {
  /** With … where an end is cut off. */
  text: string;
  /** Of its middle. */
  x: number;
  y: number;
  ground: number;
  kind: "plain" | "button" | "tile";
}

const marksOfCanvas = new WeakMap<ArrayBufferLike, Marks>();

export function marksIn(buffer: ArrayBufferLike): Marks {
  const marks = marksOfCanvas.get(buffer) ?? [];
  marksOfCanvas.set(buffer, marks);
  return marks;
}

/** Those of some bytes that are being sent, if they are a canvas's. */
export function marksOf(bytes: unknown): Marks | undefined {
  if (!ArrayBuffer.isView(bytes)) return undefined;
  return marksOfCanvas.get(bytes.buffer)?.slice(bytes.byteOffset / 2);
}

/** A language's own letter has no code of its own, so it is known by its picture. */
export function characterOf(code: number, rows: number, picture: () => string): string {
  const character = CHARACTERS[code - FontFile.FirstCode];
  if (!/[{-\x7f]/.test(character)) return character;
  const letter =
    [...drawableLetters().keys()].find((each) => onGlass(each, rows) === picture()) ?? "?";
  return rows === Pen.Small ? letter : letter.toUpperCase();
}

function textOf(run: PlacedCharacter[]): GlassText {
  const [first, last] = [run[0], run[run.length - 1]];
  const isTile = first.height === Cap.GlyphRows;
  const letters = run.map(({ character }) => character).join("");
  const whole = isTile ? letters.toUpperCase().replace("Q", "Qu") : letters;
  return {
    text: `${first.isFirst ? "" : "…"}${whole}${last.isLast ? "" : "…"}`,
    x: (first.x - first.width + last.x + 1) >> 1,
    y: first.y,
    ground: first.ground,
    kind: isTile ? "tile" : first.ground === Colour.Night ? "plain" : "button",
  };
}

/** Characters that touch, from the top left. */
export function readTexts(characters: PlacedCharacter[]): GlassText[] {
  const runs: PlacedCharacter[][] = [];
  for (const next of [...characters].sort((a, b) => a.y - b.y || a.x - b.x)) {
    const last = runs.at(-1)?.at(-1);
    if (last?.y === next.y && last.x === next.x - next.width) runs.at(-1)?.push(next);
    else runs.push([next]);
  }
  return runs.map(textOf);
}

const SAME_LINE_PIXELS = 6;

/** Buttons and lit cubes stand in brackets. */
export function labelOf({ text, kind, ground }: GlassText): string {
  return kind === "button" || (kind === "tile" && ground === Colour.Amber) ? `[${text}]` : text;
}

export function linesOf(texts: GlassText[]): string[] {
  const lines: GlassText[][] = [];
  for (const text of texts) {
    const line = lines.at(-1);
    if (line && text.y - line[0].y <= SAME_LINE_PIXELS) line.push(text);
    else lines.push([text]);
  }
  return lines.map((line) =>
    line
      .sort((a, b) => a.x - b.x)
      .map(labelOf)
      .join("  "),
  );
}
