// Hints, which go further each time: how many words are left; where one starts, and its length; a
// letter more of it; and at last the word.

import { findEntry } from "../core/entries.js";
import { type Faces, facesAlong, type Path } from "../core/grid.js";
import { offeredCount, pathAt, type Solution, wordCount } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import { slots } from "../kernel/slots.js";
import { addEntry, Limit, listOf, listsEdition } from "./lists.js";
import { changeRound, round } from "./round.js";
import { Slot } from "./saved.js";
import { noteSeen, Seen } from "./seen-grids.js";
import { rules } from "./settings.js";
import { everydayTotal, soloTally } from "./solo.js";
import { isSolved, solution } from "./solving.js";
import { Ruling, verdictOnWord } from "./verdicts.js";

export interface Hint {
  wordsLeft: number;
  /** The word that it is about, and as much of its path as is given away. */
  faces: Faces;
  cells: Path;
}

let latest: Hint | null = null;
let hintedOn = "";

/** The last one given, until its word is found or the tray is turned. */
export function currentHint(): Hint | null {
  const isCurrent = latest && rules.hasHints && hintedOn === round.grid + listsEdition();
  return isCurrent && findEntry(listOf(0), (latest as Hint).faces) < 0 ? latest : null;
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

/** It still has to be entered, and then scores nothing. */
function giveAway(faces: Faces): void {
  const isNews = !verdictOnWord(faces, 0);
  if (isNews && slots[Slot.Rulings].length < Limit.ListBytes)
    addEntry(Slot.Rulings, Ruling.Hinted + faces);
}

/** Null until the grid is solved. Once a cube is given away, the round sets no record. */
export function takeHint(last: Hint | null): Hint | null {
  if (!rules.hasHints || !isSolved || !solution) return null;
  const tally = soloTally();
  const wordsLeft = rules.seeksEveryWord
    ? everydayTotal() - tally.everydayWords
    : wordCount(solution) - tally.words;
  const path = firstMissing(solution);
  const faces = facesAlong(round.grid, path);
  const cells = last && last.faces === faces ? path.splice(0, last.cells.length + 1) : [];
  if (cells.length === 1) {
    if (!rules.isLooking) changeRound({ unranked: 1 });
    noteSeen(round.grid, Seen.Answers);
  }
  if (cells.length && !path.length) giveAway(faces);
  hintedOn = round.grid + listsEdition();
  return (latest = { wordsLeft, faces, cells });
}
