// What a packed dictionary carries besides its words: its alphabet, its cubes, and the pictures of
// its own letters. No Node here: the web installer opens dictionaries too.

import { drawableLetters, glassFonts } from "../firmware/art/own-letters.js";
import { appendixBytes, type Dictionary } from "../firmware/core/dictionary.js";
import { type Appendix, OwnLetter, Part, Trailer } from "../firmware/core/dictionary-format.js";
import { CELL_COUNT } from "../firmware/core/grid.js";
import type { Alphabet } from "../firmware/core/language.js";
import { crc32 } from "../host/crc32.js";
import { writeField } from "./fields.js";
import { A_TO_Z, fromBoardFaces, toBoardFaces } from "./word-list/spelling.js";

export interface Kit {
  alphabet: Alphabet;
  /** Sixteen, each as its six faces. None where the firmware has an edition for the language. */
  cubes: string[];
}

export const PLAIN_KIT: Kit = { alphabet: A_TO_Z, cubes: [] };

/** The board keeps the alphabet in RAM. */
const MOST_FOLDS = 16;

const asciiJson = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** What is wrong with it, or undefined. */
export function faultOfKit({ alphabet, cubes }: Kit): string | undefined {
  const letters = [...alphabet.letters];
  const folds = Object.entries(alphabet.folds);
  const undrawn = letters.find((letter) => !drawableLetters().has(letter));
  const isSpelt = (faces: string): boolean => !toBoardFaces(faces, alphabet).includes("`");
  if (undrawn) return `no cube can show ${JSON.stringify(undrawn)}`;
  if (letters.length > OwnLetter.Most) return `only ${OwnLetter.Most} letters can follow Z`;
  if (letters.some((letter, nth) => nth && letter <= letters[nth - 1]))
    return "its letters are not in Unicode's order";
  if (
    folds.length > MOST_FOLDS ||
    folds.some(([from, to]) => !/^\p{Ll} .{1,3}$/u.test(`${from} ${to}`) || !isSpelt(to))
  )
    return "a fold is not from a letter to faces";
  const areCubes =
    cubes.length === CELL_COUNT && cubes.every((cube) => cube.length === 6 && isSpelt(cube));
  return cubes.length && !areCubes ? "it needs sixteen cubes, of six of its faces each" : undefined;
}

function appendixOf({ alphabet, cubes }: Kit): Appendix {
  const { letters, folds } = alphabet;
  const pictures = [...letters].flatMap((letter) => drawableLetters().get(letter) ?? []);
  return [
    asciiJson({ letters, folds }),
    cubes.map((cube) => toBoardFaces(cube, alphabet)).join(" "),
    [...letters].map((letter) => letter.charCodeAt(0)),
    pictures.map(({ cell }) => String.fromCharCode(...cell)),
    String.fromCharCode(...pictures.flatMap(({ strip }) => strip)),
    String.fromCharCode(...pictures.map(({ strip }) => strip.length)),
    glassFonts(letters),
  ];
}

/** The end of a file: the appendix, if the kit needs one, and the trailer. */
export function endingFor(kit: Kit): Uint8Array {
  const { alphabet, cubes } = kit;
  const isPlain = !alphabet.letters && !Object.keys(alphabet.folds).length && !cubes.length;
  const text = new TextEncoder().encode(isPlain ? "" : asciiJson(appendixOf(kit)));
  const ending = new Uint8Array(text.length + Trailer.Bytes);
  ending.set(text);
  writeField(ending, ending.length - Trailer.Crc, crc32(text));
  writeField(ending, ending.length - Trailer.AppendixBytes, text.length);
  return ending;
}

/** Where the graph of a file in the current format ends. */
export const graphBytes = (file: Uint8Array): number =>
  file.length - Trailer.Bytes - appendixBytes(file);

/** Null if the appendix is malformed. */
export function readKit(file: Uint8Array): Kit | null {
  if (!appendixBytes(file)) return PLAIN_KIT;
  try {
    const text = new TextDecoder().decode(file.subarray(graphBytes(file), -Trailer.Bytes));
    const appendix = JSON.parse(text) as Appendix;
    const { letters, folds } = JSON.parse(appendix[Part.Alphabet]) as Alphabet;
    const alphabet = { letters: letters.normalize(), folds: { ...folds } };
    const kit = {
      alphabet,
      cubes: fromBoardFaces(appendix[Part.Cubes], alphabet).match(/\S+/g) ?? [],
    };
    return faultOfKit(kit) ? null : kit;
  } catch {
    return null;
  }
}

const kits = new WeakMap<Uint8Array, Kit>();

export function kitOf({ bytes }: Dictionary): Kit {
  if (!kits.has(bytes)) kits.set(bytes, readKit(bytes) ?? PLAIN_KIT);
  return kits.get(bytes) as Kit;
}

export const alphabetOf = (dictionary: Dictionary): Alphabet => kitOf(dictionary).alphabet;
