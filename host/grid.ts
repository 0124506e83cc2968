// Grids as people type them.

import { CELL_COUNT, type Grid, Qu } from "../firmware/core/grid.js";

const FACE = new RegExp(`${Qu.Letters}|\\p{L}`, "giu");

/**
 * Exactly 16 letters are one face each; otherwise each `qu` is one face. `ownLetters` are the
 * language's beyond A to Z; without them, any Latin letter passes.
 */
export function parseGrid(typed: string, ownLetters?: string): Grid {
  const text = typed.normalize("NFC");
  const range = ["a to z", ...(ownLetters ?? "")].join(", ");
  const howTo = `Give ${CELL_COUNT} faces from ${range}, row by row; q or qu is the Qu face.`;
  const isOwn = (letter: string): boolean =>
    ownLetters?.includes(letter) ?? /^[à-öø-ț]$/.test(letter);
  [...text].forEach((character, index) => {
    if (/[a-zA-Z\s,/]/.test(character) || isOwn(character.toLowerCase())) return;
    const shown = JSON.stringify(character);
    throw new Error(`The grid has ${shown} at position ${index + 1}. ${howTo}`);
  });
  const letters = text.toLowerCase().replace(/\P{L}/gu, "");
  if (letters.length === CELL_COUNT) return letters;

  const faces = [...text.matchAll(FACE)];
  if (faces.length === CELL_COUNT) return faces.map(([face]) => face[0].toLowerCase()).join("");
  const fault =
    faces.length < CELL_COUNT
      ? `face ${faces.length + 1} is missing at position ${text.length + 1}`
      : `the extra ones start at position ${faces[CELL_COUNT].index + 1}`;
  const count = `${faces.length} ${faces.length === 1 ? "face" : "faces"}`;
  throw new Error(`The grid has ${count}: ${fault}. ${howTo}`);
}
