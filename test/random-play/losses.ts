// Nothing that a player has may go, unless they said so. It is judged from the saves, a record at a time.

import assert from "node:assert/strict";
import { currentGeneration, namedSlots, slotTexts } from "../saves/format.js";

const [RUNNING, COUNTING, FINISHED] = [1, 2, 3];
const LISTS = [1, 2, 3, 4, 5, 6, 7, 8].map((player) => `list${player}`);

const phaseOf = ({ round }) => Number(round.split(",")[0]);
const isInRound = (slots) => [RUNNING, COUNTING].includes(phaseOf(slots));
const wordsIn = (list) => list.split(",").filter((faces) => faces.length > 2);

function recordsIn({ latestRecord, olderRecords }) {
  const records = (latestRecord + olderRecords).split(";").slice(1);
  return new Map(records.map((record) => record.split(":")));
}

const keptLists = ({ kept1, kept2 }) =>
  [kept1, kept2].filter(Boolean).map((kept) => JSON.parse(`[${kept}]`)[4]);

/** The slot's first field is no set, but the grids that are yet to be finished. */
const playedSets = ({ playedNumbers }) => playedNumbers.split(",").slice(1);

function checkLasting(before, after) {
  const records = recordsIn(after);
  for (const [rules, text] of recordsIn(before)) {
    const [was, is] = [text, records.get(rules) ?? ""].map((each) => each.split(",").map(Number));
    assert.ok(is[0] >= was[0] && is[1] >= was[1], `the record ${rules} went`);
  }
  assert.ok(after.history.includes(before.history.slice(-4 * 25)), "the history went");
  playedSets(before).forEach((played, language) => {
    const now = playedSets(after)[language] ?? "";
    const isKept = (_, at) => !((played.charCodeAt(at) - 48) & ~(now.charCodeAt(at) - 48));
    assert.ok([...played].every(isKept), "a played number went");
  });
  for (const list of keptLists(before).filter((each) => wordsIn(each).length)) {
    assert.ok([after.list1, ...keptLists(after)].includes(list), "a kept round went");
  }
}

function checkRound(before, after, said) {
  if (phaseOf(before) === FINISHED && phaseOf(after) === FINISHED) {
    assert.equal(after.points, before.points, "confirmed points changed");
  }
  if (!isInRound(before)) return;
  const isFindAll = /^1(,\d+){15},1/.test(before.settings);
  if (isFindAll && !phaseOf(after) && wordsIn(before.list1).length) {
    return assert.ok(keptLists(after).includes(before.list1), "a find-all round was not kept");
  }
  // BACK abandons a pause and deletes a listed word, and a phone strikes its own.
  if (said.has("back")) return;
  assert.ok(phaseOf(after), "the round went");
  if (said.has("phone")) return;
  for (const list of LISTS)
    assert.ok(after[list].startsWith(before[list]), `a word of ${list} went`);
}

function checkSeries(before, after, wasUnderWay) {
  const roundsOf = ({ standing }) => Number(standing.split(",")[0]);
  if (wasUnderWay)
    assert.ok(after.standing && roundsOf(after) >= roundsOf(before), "the series went");
}

export class Losses {
  /** What the player has said in this event: "yes" to a question, "back", or "phone". */
  readonly said = new Set();
  private generation = null;
  private slots = null;

  /** `series` is as the event found it. */
  check(bytes, series) {
    const last = this.generation;
    const now = (this.generation = currentGeneration(bytes));
    if (!now) return;
    const isSame = last?.number === now.number;
    // A new generation's copy stands for all that came before it.
    const first = isSame ? last.records.length + 1 : now.records.length;
    let isUnderWay = series && !series.winners.length;
    for (let count = first; count <= now.records.length; count++) {
      const before = this.slots;
      const after = (this.slots = namedSlots(slotTexts(now.records.slice(0, count))));
      if (!before || this.said.has("yes")) continue;
      if (isSame || !keptLists(before).length) checkLasting(before, after);
      // The third crash in a row begins to drop the game.
      if (!isSame || Number(after.crash.split(",")[0]) > 2) continue;
      checkRound(before, after, this.said);
      // Its last round may be over.
      isUnderWay &&= phaseOf(before) === FINISHED || phaseOf(after) !== FINISHED;
      checkSeries(before, after, isUnderWay);
    }
  }
}
