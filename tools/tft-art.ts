// Packs the touch board's art and texts into its Storage files.

import { encode } from "uqr";
import { Face, Link, Pen, WifiCode } from "../firmware/art/tft/formats.js";
import {
  capsOf,
  FACES,
  linkPixels,
  packColumns,
  textCharacter,
  tileCharacter,
} from "../firmware/art/tft/pictures.js";
import { blankShades, type Shades } from "../firmware/art/tft/strokes.js";
import { CHARACTERS } from "../firmware/art/tft/typeface.js";
import { LANGUAGES } from "../firmware/core/language.js";
import { glassTexts, packGlassTexts } from "./glass-texts.js";

const SMALL_LETTERS = "abcdefghijklmnopqrstuvwxyz";
const DIGITS = "0123456789";
/** What the screens write besides their texts. */
const TEXT_CHARACTERS = `${SMALL_LETTERS}${SMALL_LETTERS.toUpperCase()}${DIGITS} +-/:?.,·%_✓✗♛↻`;
const TILE_CHARACTERS = `${SMALL_LETTERS}${DIGITS}✓←◇⚀⚁⚂`;

const range = (length: number): number[] => Array.from({ length }, (_, nth) => nth);
const lowByteFirst = (word: number): number[] => [word & 255, word >> 8];
/** As the display takes them. */
const highByteFirst = (colour: number): number[] => lowByteFirst(colour).reverse();

/** A language's own letters are blank here, for when the dictionary that has them is lost. */
function packFont(wanted: string, draw: (character: string) => Shades): number[] {
  const { height } = draw("a");
  const characters = CHARACTERS.map((character) =>
    wanted.includes(character) ? draw(character) : blankShades(+/[{-\x7f]/.test(character), height),
  );
  return [...characters.map(({ width }) => width), ...characters.flatMap(packColumns)];
}

function packShapes(): number[] {
  const faces = Object.values(FACES);
  const colours = [...faces.map(({ colour }) => colour), ...faces.map(({ ink }) => ink)];
  const pixels = [
    ...faces.flatMap(({ colour }) => capsOf(colour, Pen.Tile)),
    ...faces.slice(0, Face.Ivory).flatMap(({ colour }) => capsOf(colour, Pen.Button)),
    ...range(Link.Count).flatMap(linkPixels),
  ];
  return [...colours.flatMap(lowByteFirst), ...pixels.flatMap(highByteFirst)];
}

/** The top module is a column's highest bit. */
function wifiColumns(digits: string): number[] {
  const text = `WIFI:T:WPA;S:BOGGLE${digits.slice(0, 2)};P:${digits.slice(2)};;`;
  const { data, size } = encode(text, { ecc: "M", maskPattern: 2, border: 0 });
  if (size !== WifiCode.Modules) throw new Error(`The Wi-Fi code is ${size} modules wide.`);
  return range(size).map((x) => data.reduce((bits, row) => (bits << 1) | Number(row[x]), 0));
}

/**
 * Error correction would take the board seconds, but it is linear. So this is the code for ten
 * zeros, and then the modules that each bit of each digit turns over.
 */
function packWifiCode(): number[] {
  const zeros = "0".repeat(WifiCode.Digits);
  const plain = wifiColumns(zeros);
  const changes = range(WifiCode.Digits).flatMap((place) =>
    range(WifiCode.BitsADigit).flatMap((bit) =>
      wifiColumns(zeros.slice(0, place) + (1 << bit) + zeros.slice(place + 1)).map(
        (column, x) => column ^ plain[x],
      ),
    ),
  );
  return [...new Uint8Array(Int32Array.from([...plain, ...changes]).buffer)];
}

/** By Storage name. */
export function packTftArt(): Record<string, number[]> {
  const texts = LANGUAGES.map(glassTexts);
  const written =
    TEXT_CHARACTERS +
    texts
      .flat()
      .join("")
      .replace(/[~^|=\n]/g, "");
  return {
    shapes: packShapes(),
    "small.font": packFont(written, (character) => textCharacter(character, Pen.Small)),
    "large.font": packFont(written, (character) => textCharacter(character, Pen.Large)),
    "tile.font": packFont(TILE_CHARACTERS, tileCharacter),
    "wifi.qr": packWifiCode(),
    ...Object.fromEntries(
      LANGUAGES.map((code, nth) => [`${code}.text`, packGlassTexts(texts[nth])]),
    ),
  };
}
