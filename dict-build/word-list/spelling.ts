// From a word as people write it to the letters that cubes can spell, and to the board's bytes.

import { OwnLetter } from "../../firmware/core/dictionary-format.js";
import { canBeSpelt, CELL_COUNT, type Faces, facesOfWord } from "../../firmware/core/grid.js";
import type { Alphabet } from "../../firmware/core/language.js";
import { MIN_WORD_LETTERS } from "../../firmware/core/scoring.js";

/** That of English and French. */
export const A_TO_Z: Alphabet = { letters: "", folds: {} };

/** Letters that Unicode does not decompose. */
// prettier-ignore
const PLAIN_LETTERS: Record<string, string> = {
  œ: "oe", æ: "ae", ß: "ss", ø: "o", ð: "d", đ: "d", þ: "th", ħ: "h", ı: "i", ł: "l", ŋ: "ng",
};

const plainLetter = (letter: string): string =>
  letter
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^a-z]/gu, (part) => (/\p{M}/u.test(part) ? "" : (PLAIN_LETTERS[part] ?? part)));

/** Lower case, and without the accents and ligatures that have no face: `Cœur` gives `coeur`. */
export function foldSpelling(text: string, { letters, folds }: Alphabet = A_TO_Z): string {
  if (/^[a-z]*$/.test(text)) return text;
  // Letters only: ™ is not TM.
  return text
    .toLowerCase()
    .normalize("NFC")
    .replace(/(?![a-z])[\p{L}\p{M}]/gu, (letter) =>
      letters.includes(letter) ? letter : (folds[letter] ?? plainLetter(letter)),
    );
}

/** On the board, an own letter is a character after `z`. One of no face becomes the one before `a`. */
export function toBoardFaces(faces: Faces, { letters }: Alphabet): Faces {
  return faces.replace(/[^a-z]/gu, (letter) =>
    letters.includes(letter)
      ? String.fromCharCode(OwnLetter.FirstCode + letters.indexOf(letter))
      : "`",
  );
}

export function fromBoardFaces(text: string, { letters }: Alphabet): string {
  return text.replace(
    /[{-\x7f]/g,
    (face) => letters[face.charCodeAt(0) - OwnLetter.FirstCode] ?? face,
  );
}

export type Unplayable = "not letters" | "too short" | "bare q" | "too long";

/** Why no grid can spell a folded word, or null if one can. */
export function whyUnplayable(word: string, alphabet: Alphabet = A_TO_Z): Unplayable | null {
  if (!word || (/[^a-z]/.test(word) && toBoardFaces(word, alphabet).includes("`")))
    return "not letters";
  if (word.length < MIN_WORD_LETTERS) return "too short";
  if (!canBeSpelt(word)) return "bare q";
  if (word.length > CELL_COUNT && facesOfWord(word).length > CELL_COUNT) return "too long";
  return null;
}
