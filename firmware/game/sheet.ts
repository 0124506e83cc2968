// The round as its players may see it: each one's sheet, and the words that nobody entered.

import { kickWatchdog } from "../../hal/device/system.js";
import { hasMember } from "../core/bits.js";
import { type Faces, facesAlong, type Path } from "../core/grid.js";
import { pathAt, type Solution } from "../core/solution.js";
import { attend } from "../kernel/events.js";
import { shortestFor } from "./handicaps.js";
import { listOf } from "./lists.js";
import { changeRound, round } from "./round.js";
import { isListHidden } from "./seats.js";
import { noteSeen, Seen } from "./seen-grids.js";
import { rules } from "./settings.js";
import { soloTally } from "./solo.js";
import { isSolved, solution } from "./solving.js";
import { tablePoints } from "./table.js";
import { Phase, Verdict } from "./terms.js";
import { holdersOf, pointsWith, verdictOn, verdictOnWord } from "./verdicts.js";

export interface SheetEntry {
  faces: Faces;
  verdict: Verdict;
  points: number;
  /** Entered after the buzzer, so that it scores nothing. */
  isLate: boolean;
}

export function areVerdictsWithheld(): boolean {
  return rules.withholdsVerdicts && round.phase === Phase.Running;
}

/** Every entry of a player's, in order; none while the list is secret. */
export function sheetOf(player: number): SheetEntry[] {
  const sheet: SheetEntry[] = [];
  let offset = 0;
  for (const faces of round.phase === Phase.None || isListHidden(player)
    ? []
    : listOf(player).split(",")) {
    if (!faces) continue;
    const verdict = areVerdictsWithheld() ? Verdict.Withheld : verdictOn(player, faces, offset);
    const isLate = round.lookedFrom > 0 && offset >= round.lookedFrom - 1;
    sheet.push({ faces, verdict, points: isLate ? 0 : pointsWith(verdict, faces), isLate });
    offset = offset + faces.length + 1;
    attend();
    kickWatchdog();
  }
  return sheet;
}

/** Each player's, as they stand. */
export function roundPoints(): number[] {
  return rules.isTable || round.phase === Phase.Finished ? tablePoints() : [soloTally().points];
}

/** Whether a player's points mean something yet. */
export function isCounted(player: number): boolean {
  return !rules.isTable || hasMember(round.counted, player);
}

/** On a word that nobody has claimed. At a table the dictionary is closed until the buzzer. */
export function checkWord(faces: Faces): Verdict {
  if (rules.isTable && round.phase === Phase.Running) return Verdict.Withheld;
  let shortest = Infinity;
  for (let player = 0; player < rules.players; player++) {
    shortest = Math.min(shortest, shortestFor(player));
  }
  return verdictOnWord(faces, shortest);
}

/** The grid's words, best first; null until it is scored and solved. It then sets no more records. */
export function showAnswers(): Solution | null {
  if (round.phase !== Phase.Finished || round.rolled || rules.isLooking || !isSolved) return null;
  if (!round.hasShownAnswers) {
    noteSeen(round.grid, Seen.Answers);
    changeRound({ hasShownAnswers: 1 });
  }
  return solution;
}

/** Null if somebody entered that one. */
export function missedPath(solved: Solution, rank: number): Path | null {
  const path = pathAt(solved, rank);
  return holdersOf(facesAlong(round.grid, path)) ? null : path;
}
