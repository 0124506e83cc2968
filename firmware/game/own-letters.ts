// A language's letters beyond A to Z. The game has a byte for each, and people have the letter.

import { learnLetters } from "../../hal/device/display.js";
import { readAppendix } from "../../hal/device/files.js";
import { OwnLetter, Part } from "../core/dictionary-format.js";
import type { Faces } from "../core/grid.js";
import type { Language } from "../core/language.js";

export interface OwnLetters {
  /** Those that came with the dictionary, or "". */
  cubes: string;
  /** Teaches the display, and gives the `Alphabet` as JSON. */
  install(): string;
  lettersOf(faces: Faces): string;
  /** Empty if a letter is not the language's. */
  facesOf(letters: string): Faces;
}

function utf8Of(codePoint: number): string {
  return String.fromCharCode(0xc0 | (codePoint >> 6), 0x80 | (codePoint & 63));
}

/** Espruino's strings are bytes, so there a letter beyond Latin-1 is its UTF-8. */
function letterWith(codePoint: number): string {
  const letter = String.fromCharCode(codePoint);
  return letter.charCodeAt(0) === codePoint ? letter : utf8Of(codePoint);
}

export function ownLetters(language: Language): OwnLetters {
  const appendix = readAppendix(language);
  const codePoints = appendix ? appendix[Part.CodePoints] : [];
  const faceAt = (nth: number): Faces => String.fromCharCode(OwnLetter.FirstCode + nth);
  // A serial terminal sends UTF-8.
  const replaced = (letters: string, replacement: (nth: number) => string): string =>
    codePoints.reduce(
      (text, codePoint, nth) =>
        text
          .split(utf8Of(codePoint).toLowerCase())
          .join(letterWith(codePoint))
          .split(letterWith(codePoint))
          .join(replacement(nth)),
      letters,
    );
  return {
    cubes: appendix ? appendix[Part.Cubes] : "",
    install: () => {
      if (appendix) learnLetters(appendix);
      return appendix ? appendix[Part.Alphabet] : "";
    },
    lettersOf: (faces) =>
      codePoints.reduce(
        (text, codePoint, nth) => text.split(faceAt(nth)).join(letterWith(codePoint)),
        faces,
      ),
    facesOf: (letters) =>
      /[^a-z]/.test(replaced(letters, () => "")) ? "" : replaced(letters, faceAt),
  };
}
