// A counted round as the phones get it: the scores, and every list with a mark for each word.
// It is made a few words at a time, so that the keys are served meanwhile.

import { keyQueue } from "../../hal/device/keys.js";
import { entryAt, findEntry } from "../core/entries.js";
import type { Faces } from "../core/grid.js";
import { WordMark } from "../core/notepad-protocol.js";
import {
  currentStanding,
  hasSeries,
  listOf,
  roundPoints,
  rules,
  verdictOn,
  wordsThatCount,
} from "../game/queries.js";
import { Verdict } from "../game/terms.js";
import { attend } from "../kernel/events.js";

/** Of a list: about ten words. A key press ends a step sooner. */
const BYTES_A_STEP = 60;

function whyNot(player: number, faces: Faces): WordMark {
  const verdict = verdictOn(player, faces, 0);
  if (verdict === Verdict.Shared) return WordMark.Shared;
  return verdict === Verdict.TooShort ? WordMark.TooShort : WordMark.Unknown;
}

function scores(): string {
  const points = roundPoints();
  attend();
  const series = hasSeries() ? [rules.seriesFormat, rules.seriesGoal] : [];
  const standing: unknown[] = hasSeries() ? Object.values(currentStanding()) : [];
  return "\n" + JSON.stringify(([points] as unknown[]).concat(series, standing)) + "\n";
}

/**
 * Ask the function that it gives until that gives the report's parts. `counted` has, by player, what
 * the last count found, if that is known; it is used up. `earlier` is a report of the same lists,
 * or empty.
 */
export default function startReport(
  counted: (string | null)[],
  earlier: string[],
): () => string[] | null {
  const parts = earlier.length ? earlier.concat() : [""];
  let player = earlier.length ? rules.players : 0;
  let offset = 0;
  let counting = "";
  let marks = "";

  const startList = (): void => {
    const known = counted[player];
    counting = "," + (typeof known === "string" ? known : wordsThatCount(player).join()) + ",";
    counted[player] = null;
    marks = "\n";
  };

  return () => {
    if (player === rules.players) {
      parts[0] = scores();
      return parts;
    }
    const list = listOf(player);
    const end = Math.min(offset + BYTES_A_STEP, list.length - 1);
    if (!counting) startList();
    while (offset < end && !keyQueue.length) {
      const faces = entryAt(list, offset);
      const mark = findEntry(counting, faces) < 0 ? whyNot(player, faces) : WordMark.Counts;
      marks += mark;
      offset += faces.length + 1;
      attend();
    }
    if (offset < list.length - 1) return null;
    // The list is the slot's own string, which costs no memory here.
    parts.push(list || ",", marks + "\n");
    player++;
    offset = 0;
    counting = "";
    return null;
  };
}
