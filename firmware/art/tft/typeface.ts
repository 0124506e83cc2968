// The touch board's characters, as outlines for strokes.ts. A capital runs from y = 0 to 20, and a
// small letter from 6. This runs on the desktop.

import { FontFile, Sign } from "./formats.js";
import { inkedWidth } from "./strokes.js";

export const CAPITAL_UNITS = 20;

const RING = "A9.5 10 9.5 10.1 0 180 A9.5 10 9.5 10.1 180 360";
const BOWL = "0 20 0 0 A7.5 5.7 5.7 5.7 -90 90 0 11.4";
const SMALL_RING = "A4.75 13 4.75 7 0 180 A4.75 13 4.75 7 180 360";
const CROSSED_D = "3 0 3 20 A8.5 10 9.7 10 90 -90 3 0; 0 10 8 10";
const ARCH = "A4.75 11 4.75 5 180 360 9.5 20";

function tumbling(degrees: number): string {
  const at = (turn: number, radius: number): string => {
    const radians = ((degrees + turn) * Math.PI) / 180;
    const fixed = (value: number): string => (10 + radius * value).toFixed(2);
    return `${fixed(Math.cos(radians))} ${fixed(Math.sin(radians))}`;
  };
  const pips = [at(0, 5), at(0, 0), at(180, 5)].map((pip) => `- ${pip}`);
  return [`F ${[0, 90, 180, 270].map((turn) => at(turn, 10)).join(" ")}`, ...pips].join(";");
}

const OUTLINES: Record<string, string> = {
  A: "0 20 8 0 16 20; 2.5 14.5 13.5 14.5",
  B: "0 20 0 0 A7.3 4.8 4.8 4.8 -90 90 0 9.6 A8.2 14.8 5.2 5.2 -90 90 0 20",
  C: "A9.5 10 9.5 10.1 -48 -180 A9.5 10 9.5 10.1 180 48",
  D: "0 0 0 20 A5.5 10 9.7 10 90 -90 0 0",
  E: "12 0 0 0 0 20 12 20; 0 10 10.3 10",
  F: "12 0 0 0 0 20; 0 10.3 10.3 10.3",
  G: "A9.5 10 9.5 10.1 -52 -180 A9.5 10 9.5 10.1 180 90 A9.5 11 8.3 9.1 90 0 10.8 11",
  H: "0 0 0 20; 14.4 0 14.4 20; 0 10 14.4 10",
  I: "0 0 0 20",
  J: "10.4 0 A5 14.6 5.4 5.5 0 160",
  K: "0 0 0 20; 13 0 0 13; 4.8 8.6 13.6 20",
  L: "0 0 0 20 11.5 20",
  M: "0 20 0 0 9.4 14.5 18.8 0 18.8 20",
  N: "0 20 0 0 14.4 20 14.4 0",
  O: RING,
  P: BOWL,
  Q: `${RING}; 11.5 14 18.5 21.5`,
  R: `${BOWL}; 7 11.4 13.2 20`,
  S: "A6.7 4.9 6.2 5 -32 -180 Q0.5 8.6 6.7 9.8 Q13.2 11 13.2 14.9 A6.6 14.9 6.6 5.2 0 152",
  T: "0 0 15 0; 7.5 0 7.5 20",
  U: "0 0 A7.2 12.9 7.2 7.2 180 0 14.4 0",
  V: "0 0 8 20 16 0",
  W: "0 0 5.6 20 12 2 18.4 20 24 0",
  X: "0 0 14.6 20; 14.6 0 0 20",
  Y: "0 0 7.6 11 15.2 0; 7.6 11 7.6 20",
  Z: "0.4 0 13.6 0 0 20 14 20",
  0: "A6.2 7 6.2 7.1 180 360 A6.2 13 6.2 7.1 0 180 0 7",
  1: "0.4 4 6 0 6 20; 0 20 11.6 20",
  2: "A6 5.5 5.8 5.6 -165 38 0 20 12.4 20",
  3: "A5.8 4.7 5.6 4.8 -155 90; A5.8 14.8 6.3 5.3 -95 155",
  4: "10 20 10 0 0 14.4 13.6 14.4",
  5: "11.2 0 2 0 1 9 A5.8 13.7 6.4 6.4 -125 148",
  6: "A6.2 13.9 6.2 6.2 0 360; 9.4 0 Q0 3 0 13.9",
  7: "0 0 12.4 0 4 20",
  8: "A6.2 4.6 5.2 4.7 0 360; A6.2 14.7 6.2 5.4 0 360",
  9: "A6.2 6.1 6.2 6.2 0 360; 3 20 Q12.4 17 12.4 6.1",
  a: "A4.8 10 4.7 4 -155 0 9.5 20; 9.5 12.4 A4.4 16.2 4.4 3.8 -90 -270 Q8 20 9.5 16.5",
  b: `0 0 0 20; ${SMALL_RING}`,
  c: "A5 13 5 7 -45 -315",
  d: `9.5 0 9.5 20; ${SMALL_RING}`,
  e: "0 12.6 9.5 12.6 A4.75 13 4.75 7 0 -310",
  f: "2.1 20 2.1 4 Q2.1 0 6.5 0; 0 6.3 6 6.3",
  g: `${SMALL_RING}; 9.5 6 A4.9 21.2 4.6 4.3 0 145`,
  h: `0 0 0 20; ${ARCH}`,
  i: "0 6.3 0 20; 0 0",
  j: "2.1 6.3 2.1 23 Q2.1 25.5 0 25.5; 2.1 0",
  k: "0 0 0 20; 8.4 6.3 0 14.5; 3.2 11.8 9 20",
  l: "0 0 0 20",
  m: "0 6.3 0 20; A4.2 10.5 4.2 4.5 180 360 8.4 20; A12.6 10.5 4.2 4.5 180 360 16.8 20",
  n: `0 6.3 0 20; ${ARCH}`,
  o: "A5.5 13 5.5 7 0 180 A5.5 13 5.5 7 180 360",
  p: `0 6.3 0 25.5; ${SMALL_RING}`,
  q: `9.5 6.3 9.5 25.5; ${SMALL_RING}`,
  r: "0 6.3 0 20; 0 12 Q1 6.3 5.3 6.3",
  s: "A4.3 9.5 4 3.5 -25 -180 Q0.3 12.2 4.3 13 Q8.5 13.8 8.5 16.5 A4.2 16.5 4.3 3.5 0 155",
  t: "2.1 2 2.1 17 Q2.1 20 6.3 20; 0 6.3 6.3 6.3",
  u: "0 6.3 A4.75 15 4.75 5 180 0; 9.5 6.3 9.5 20",
  v: "0 6.3 4.75 20 9.5 6.3",
  w: "0 6.3 3.8 20 7.9 7.5 12 20 15.8 6.3",
  x: "0 6.3 9.5 20; 9.5 6.3 0 20",
  y: "0 6.3 4.9 19.5; 9.5 6.3 4 22.5 Q3 25.5 0.5 25.5",
  z: "0.3 6.3 8.5 6.3 0 20 8.8 20",
  ı: "0 6.3 0 20",
  œ: "A4.75 13 4.75 7 0 360; 9.5 12.6 19 12.6 A14.25 13 4.75 7 0 -310",
  ß: "0 20 A4.2 4.2 4.2 4.2 180 450 A4.2 14.2 5.5 5.8 -90 100",
  Æ: "0 20 10 0 21 0; 11 0 11 20 21 20; 11 10 19.5 10; 3 14.5 11 14.5",
  æ: "A4.3 10 4.2 4 -155 0 8.5 20; 8.5 12.6 A4 16.3 4 3.7 -90 -270 8.5 17; 8.5 12.6 17 12.6 A12.75 13 4.25 7 0 -310",
  Ø: `${RING}; 18.5 0 0.5 20`,
  ø: "A5.5 13 5.5 7 0 360; 11 5 0 21",
  Þ: "0 0 0 20; 0 4.3 A7.5 10 5.7 5.7 -90 90 0 15.7",
  þ: `0 0 0 25.5; ${SMALL_RING}`,
  Ð: CROSSED_D,
  ð: "A5.2 14.5 5.2 5.5 0 360; 10.4 14.5 Q10.4 4 3 0; 3 5 10 1",
  Đ: CROSSED_D,
  đ: `9.5 0 9.5 20; ${SMALL_RING}; 5.5 2.5 12 2.5`,
  Ħ: "3 0 3 20; 17.4 0 17.4 20; 3 12 17.4 12; 0 5 20.4 5",
  ħ: "2.5 0 2.5 20; A7.25 11 4.75 5 180 360 12 20; 0 2.5 6.5 2.5",
  Ł: "3 0 3 20 14.5 20; 0 13 9 7",
  ł: "2.5 0 2.5 20; 0 12 5 8",
  Ŋ: "0 20 0 0 14.4 16; 14.4 0 14.4 17 Q14.4 22 9 22",
  ŋ: "0 6.3 0 20; A4.75 11 4.75 5 180 360 9.5 23 Q9.5 25.5 6 25.5",
  "¡": "0 13 0 25.5; 0 6",
  "¿": "A5.3 20.9 5.3 4.7 15 230 Q5.4 15.1 5.4 12.5; 5.4 6",
  '"': "0 0 0 5; 5 0 5 5",
  ";": "1.5 8; 1.5 19.5 0 24",
  "!": "0 0 0 12.5; 0 20",
  "'": "0 0 0 5",
  "(": "4 -1 Q-4 11.5 4 24",
  ")": "0 -1 Q8 11.5 0 24",
  "+": "0 11 10.5 11; 5.25 5.5 5.25 16.5",
  ",": "1.5 19.5 0 24",
  "-": "0 12.6 6 12.6",
  ".": "0 20",
  "·": "0 12.6",
  "/": "7 0 0 20",
  ":": "0 8; 0 20",
  "?": "A5.3 4.6 5.3 4.7 -165 50 Q5.2 10.4 5.2 13; 5.2 20",
  _: "0 20 11 20",
  "%": "A3.3 3.6 3.3 3.6 0 360; A15.7 16.4 3.3 3.6 0 360; 16 0 3 20",
  "✓": "0 11 6 18 17 2",
  "✗": "0 3 14 17; 14 3 0 17",
  "♛": "F 2 18 0 5 6 11 10 2 14 11 20 5 18 18",
  "←": "20 10 0 10; 7 3 0 10 7 17",
  "↻": "A11 11 11 11 20 180 A11 11 11 11 180 325; 21 -2 21 6 13 6",
  "◇": "10 4 16 10 10 16 4 10 10 4",
  "⚀": tumbling(0),
  "⚁": tumbling(30),
  "⚂": tumbling(60),
};

/** Each is centred on `x`, and stands on `y`. */
const ACCENTS: Record<string, (x: number, y: number) => string> = {
  "\u0300": (x, y) => `${x - 2} ${y - 3} ${x + 1.5} ${y}`,
  "\u0301": (x, y) => `${x + 2} ${y - 3} ${x - 1.5} ${y}`,
  "\u0302": (x, y) => `${x - 3} ${y} ${x} ${y - 3} ${x + 3} ${y}`,
  "\u0303": (x, y) => `${x - 4} ${y} ${x - 1.5} ${y - 2} ${x + 1.5} ${y} ${x + 4} ${y - 2}`,
  "\u0304": (x, y) => `${x - 4} ${y - 1} ${x + 4} ${y - 1}`,
  "\u0306": (x, y) => `A${x} ${y - 3} 4 3 0 180`,
  "\u0307": (x, y) => `${x} ${y - 1}`,
  "\u0308": (x, y) => `${x - 3} ${y - 1}; ${x + 3} ${y - 1}`,
  "\u030a": (x, y) => `A${x} ${y - 1.5} 2 2 0 360`,
  "\u030b": (x, y) => `${x - 1} ${y - 3} ${x - 3.5} ${y}; ${x + 4.5} ${y - 3} ${x + 2} ${y}`,
  "\u030c": (x, y) => `${x - 3} ${y - 3} ${x} ${y} ${x + 3} ${y - 3}`,
  "\u0326": (x) => `${x + 0.5} 24 ${x - 1} 26`,
  "\u0328": (x) => `${2 * x} 20 ${2 * x - 3} 23.5 ${2 * x} 25.5`,
  "\u0327": (x) => `${x} 20 ${x + 1.5} 23.5 ${x - 1.5} 25.5`,
};

const SIGNS: Record<string, string> = {
  [Sign.Tick]: "✓",
  [Sign.Cross]: "✗",
  [Sign.Crown]: "♛",
  [Sign.Arrow]: "←",
  [Sign.Turn]: "↻",
  [Sign.FaceDown]: "◇",
  [Sign.Tumbling[0]]: "⚀",
  [Sign.Tumbling[1]]: "⚁",
  [Sign.Tumbling[2]]: "⚂",
};

/** Latin-1 lacks it, and Windows puts it here. */
const OE_CODE = 0x9c;

/** By code, from `FontFile.FirstCode`: Latin-1. Only those that some text uses take room in a font. */
export const CHARACTERS: string[] = Array.from({ length: FontFile.Codes }, (_, nth) => {
  const code = FontFile.FirstCode + nth;
  return code === OE_CODE ? "œ" : (SIGNS[String.fromCharCode(code)] ?? String.fromCharCode(code));
});

/** Undefined for one that the typeface lacks. */
export function outlineOf(character: string): string | undefined {
  const [base, accent] = character.normalize("NFD");
  if (!accent) return OUTLINES[base];
  const isCapital = base < "a";
  const middle = base === "i" || base === "I" ? 0 : isCapital ? 7 : 4.75;
  return `${OUTLINES[base === "i" ? "ı" : base]}; ${ACCENTS[accent](middle, isCapital ? -2.5 : 2)}`;
}

/** A capital whose mark stands well clear of it, for a thick nib. */
export function spacedCapital(letter: string): string {
  const [base, accent] = letter.toUpperCase().normalize("NFD");
  const middle = inkedWidth(OUTLINES[base], { scale: 1, widthPixels: 0 }) / 2;
  return accent ? `${OUTLINES[base]}; ${ACCENTS[accent](middle, -6.5)}` : OUTLINES[base];
}
