import { type Faces, Qu } from "./grid.js";

const enum Letters {
  Fewest = 3,
}

export const MIN_WORD_LETTERS: number = Letters.Fewest;

/** Qu is one cube and two letters. */
export function letterCount(faces: Faces): number {
  // Espruino's split is slow.
  return faces.indexOf(Qu.Face) < 0 ? faces.length : faces.length + faces.split(Qu.Face).length - 1;
}

/** The points for a word of so many letters; none if it is too short. The native solver shares this. */
export function pointsForLetters(letters: number): number {
  if (letters < Letters.Fewest) return 0;
  if (letters < 5) return 1;
  if (letters < 7) return letters - 3;
  return letters < 8 ? 5 : 11;
}

export function pointsFor(faces: Faces): number {
  return pointsForLetters(letterCount(faces));
}
