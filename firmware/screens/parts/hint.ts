// Hints, which go further each time: how many words are left; where one starts, and its length; a
// letter more of it; and at last the word.

import { Message } from "../../art/messages.js";
import { findEntry } from "../../core/entries.js";
import { type Faces, facesAlong, type Path, spell } from "../../core/grid.js";
import { letterCount } from "../../core/scoring.js";
import { offeredCount, pathAt, type Solution, wordCount } from "../../core/solution.js";
import { listOf } from "../../game/lists.js";
import { round } from "../../game/round.js";
import { isHunting } from "../../game/settings.js";
import { everydayTotal, giveAway, noteHint, soloTally } from "../../game/solo.js";
import { isSolved, solution } from "../../game/solving.js";
import { attend } from "../../kernel/events.js";
import { say, sayCount } from "../../kernel/text.js";

export interface Hint {
  text: string;
  /** To light while the text shows. */
  cells: Path;
  /** The word that it is about. */
  faces: Faces;
}

/** The best-ranked word not found yet is a long and common one. */
function firstMissing(solved: Solution): Path {
  for (let rank = 0; rank < offeredCount(solved); rank++) {
    const path = pathAt(solved, rank);
    attend();
    if (findEntry(listOf(0), facesAlong(round.grid, path)) < 0) return path;
  }
  return [];
}

function wordsLeft(solved: Solution): string {
  const tally = soloTally();
  const left = isHunting()
    ? everydayTotal() - tally.everydayWords
    : wordCount(solved) - tally.words;
  return sayCount(Message.WordsLeft, left);
}

export default function hint(last: Hint | null): Hint | null {
  if (!isSolved || !solution) return null;
  const path = firstMissing(solution);
  const faces = facesAlong(round.grid, path);
  if (!last || last.faces !== faces || !faces)
    return { text: wordsLeft(solution), cells: [], faces };
  const cells = path.filter((_, nth) => nth <= last.cells.length);
  noteHint();
  if (cells.length === 1) return { text: say(Message.Letters, letterCount(faces)), cells, faces };
  const isWhole = cells.length === path.length;
  if (isWhole) giveAway(faces);
  const text = spell(faces.substr(0, cells.length)).toUpperCase() + (isWhole ? "" : "_");
  return { text, cells, faces };
}
