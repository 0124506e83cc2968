// Counting the lists: every entry's verdict, and each player's points.

import { byteString, codesOf } from "../../hal/device/bytes.js";
import { tallyNatively } from "../../hal/device/native.js";
import { kickWatchdog } from "../../hal/device/system.js";
import type { Dictionary } from "../core/dictionary.js";
import type { Faces } from "../core/grid.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { slots } from "../kernel/slots.js";
import { handicapInRound, shortestWith } from "./handicaps.js";
import { enteredBytes, listOf, scoredListOf } from "./lists.js";
import { round } from "./round.js";
import { Slot } from "./saved.js";
import { rules } from "./settings.js";
import { isNative } from "./solver-choice.js";
import { finishSolving, isSolved, reserveWorkspace, restartSolver } from "./solving.js";
import { Tally } from "./tally.js";
import { Handicap, Phase } from "./terms.js";
import { type Count, pointsWith, verdictOn } from "./verdicts.js";
import { alphabet, dictionary, guest } from "./words.js";

const enum Entry {
  /** A comma, Qu and one more face. */
  LeastBytes = 3,
}

const OWN_FACES = "{|}~\x7f";

function countNatively(work: Int32Array, places: number): Count {
  const players = rules.players;
  const bytes = new Uint8Array(work.buffer);
  const run = (words: Dictionary, ownFaces: Faces, isGuest: number): number => {
    work[Tally.IsGuest] = isGuest;
    work.set(codesOf(ownFaces), Tally.OwnFaces);
    attend();
    return tallyNatively(words.bytes, work, attend);
  };
  let end = Tally.FirstByte + slots[Slot.Rulings].length;
  bytes.set(codesOf(slots[Slot.Rulings]), Tally.FirstByte);
  for (let player = 0; player < players; player++) {
    if (!(player & 1)) attend();
    const handicap = handicapInRound(player);
    work[Tally.Shortest + player] = shortestWith(handicap);
    if (handicap === Handicap.Safe) work[Tally.SafePlayers] |= 1 << player;
    work[Tally.ListStarts + player] = end++;
    const list = listOf(player);
    bytes.set(codesOf(list), end);
    end += list.length;
  }
  work[Tally.ListStarts + players] = end;
  work[Tally.Players] = players;
  work[Tally.Places] = places;
  work[Tally.LeastGrade] = rules.leastGrade;
  if (guest) run(guest, alphabet && loadTask("guest")().facesFor(OWN_FACES), 1);
  const length = run(dictionary as Dictionary, OWN_FACES, 0);
  attend();
  const verdicts = byteString(new Uint8Array(work.buffer, Tally.FirstByte, length)).split(",");
  verdicts.pop();
  return { points: verdicts.map((_, player) => work[Tally.Points + player]), verdicts };
}

export function countWordByWord(): Count {
  const count: Count = { points: [], verdicts: [] };
  for (let player = 0; player < rules.players; player++) {
    let offset = 0;
    let points = 0;
    let verdicts = "";
    for (const faces of scoredListOf(player).split(",")) {
      if (!faces) continue;
      const verdict = verdictOn(player, faces, offset);
      verdicts += verdict;
      points = points + pointsWith(verdict, faces);
      offset += faces.length + 1;
      attend();
      kickWatchdog();
    }
    count.points.push(points);
    count.verdicts.push(verdicts);
  }
  return count;
}

/** Machine code borrows the solver's array: memory may have no other gap so large. */
export function countLists(): Count {
  const isWorthIt = isNative && rules.isTable && dictionary && enteredBytes;
  const places = ((enteredBytes / Entry.LeastBytes) | 0) + 1;
  const neededInts = ((Tally.FirstByte + enteredBytes + rules.players + 2 * places) >> 2) + 1;
  const workspace = isWorthIt && reserveWorkspace();
  if (!workspace || workspace.length < neededInts) return loadTask("recount")();
  const wasSolved = isSolved;
  const count = countNatively(workspace.subarray(0, neededInts).fill(0), places);
  restartSolver();
  // A screen may be showing its words, except during a table's count.
  if (wasSolved && round.phase !== Phase.Counting) finishSolving();
  return count;
}
