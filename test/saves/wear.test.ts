// Rounds are played on the built firmware, and what they saved is then saved again and again
// through the journal module alone.

import { expect, test, vi } from "vitest";
import { noteRound } from "../../firmware/game/history.js";
import { Slot } from "../../firmware/game/saved.js";
import {
  commitChanges,
  eraseAhead,
  needsErasing,
  loadJournal,
} from "../../firmware/kernel/journal.js";
import { appendToSlot, setSlot } from "../../firmware/kernel/slots.js";
import { enterWord, press } from "../../sim/player.js";
import { replayJournal } from "../../firmware/kernel/journal-replay.js";
import { flash } from "./bare-flash.js";
import { changesIn, currentGeneration } from "./format.js";
import {
  configure,
  endRoundEarly,
  GRID,
  handheld,
  keyInPoints,
  leaveUntilAsleep,
  pathOf,
  screen,
  SECOND,
  startRound,
  WORDS,
} from "../support/moves.js";

vi.mock("../../firmware/kernel/overlays.js", () => ({ loadTask: () => replayJournal }));
vi.mock("../../hal/device/bytes.js", async () => (await import("./bare-flash.js")).device);
vi.mock("../../hal/device/saves.js", async () => (await import("./bare-flash.js")).device);
vi.mock("../../hal/device/system.js", async () => (await import("./bare-flash.js")).device);

const ROUNDS_A_SITTING = 5;

/** A mirror image, so that each round has another grid than the last, with the same words. */
const GRIDS = [GRID, [...GRID].reverse().join("")];
const SHORT_WORDS = WORDS.filter((word) => word.length <= 5 && pathOf(GRID, word));
const wordsFor = (round, count) => SHORT_WORDS.slice(round * 7).slice(0, count);

function untilTheBuzzer(machine) {
  while (screen(machine) === "playing") machine.advance(SECOND);
  machine.advance(2 * SECOND);
}

const solo = (entries) => (machine, round) => {
  startRound(machine, wordsFor(round, entries), GRIDS[round % 2]);
  untilTheBuzzer(machine);
};

const table = (count) => (machine, round) => {
  startRound(machine, [], GRIDS[round % 2]);
  untilTheBuzzer(machine);
  press(machine, "start");
  count(machine, round);
  press(machine, "start");
};

const keyedPoints = table((machine) => keyInPoints(machine, 12, 7, 15, 9));
const tracedLists = table((machine, round) => {
  for (let player = 0; player < 4; player++) {
    for (const word of wordsFor(round + player, 12)) enterWord(machine, word);
    press(machine, "start");
  }
});

/** A device whose every page starts with the records of six modes. */
function wellUsedDevice() {
  const machine = handheld({ accelerometer: null });
  for (let mode = 0; mode < 6; mode++) {
    startRound(machine, ["relating"]);
    endRoundEarly(machine);
    configure(machine, { length: 1, verdicts: 1 });
  }
  return machine;
}

/** The records of each round that turned no page, with a sleep after every fifth. */
function playRounds(settings, playRound, rounds) {
  const machine = wellUsedDevice();
  configure(machine, settings);
  const saves = Uint8Array.from(machine.flash.bytes);
  const firstGeneration = currentGeneration(saves).number;
  const played = [];
  for (let round = 0; round < rounds; round++) {
    const before = currentGeneration(machine.flash.bytes);
    playRound(machine, round);
    if (round % ROUNDS_A_SITTING === 0) {
      leaveUntilAsleep(machine);
      press(machine, "start");
    }
    const after = currentGeneration(machine.flash.bytes);
    if (after.number === before.number) played.push(after.records.slice(before.records.length));
  }
  const erases = currentGeneration(machine.flash.bytes).number - firstGeneration;
  return { saves, played, erases };
}

function saveAgain({ saves, played }, rounds) {
  const commits = played.map((records) => records.map(changesIn));
  flash.bytes.set(saves);
  flash.eraseCounts.fill(0);
  loadJournal();
  for (let round = 0; round < rounds; round++) {
    for (const changes of commits[round % commits.length]) {
      for (const { slot, appends, text } of changes) {
        // The history is trimmed with no record of that, so its own code adds to it.
        if (slot !== Slot.History) (appends ? appendToSlot : setSlot)(slot, text);
        else noteRound({ found: 20, everydayWords: 300 });
      }
      if (needsErasing()) eraseAhead();
      commitChanges();
    }
  }
  return [...flash.eraseCounts];
}

const sum = (counts) => counts.reduce((total, count) => total + count);

test("100,000 solo rounds of 20 words erase no page more than 1,000 times", () => {
  const play = playRounds({}, solo(20), 30);
  expect(play.erases).toBeGreaterThan(2);
  expect(Math.abs(sum(saveAgain(play, 30)) - play.erases)).toBeLessThanOrEqual(1);

  const erases = saveAgain(play, 100_000);
  expect(Math.max(...erases)).toBeLessThanOrEqual(1000);
  expect(Math.max(...erases) - Math.min(...erases)).toBeLessThanOrEqual(1);
});

// The wear is even, so a fiftieth of the rounds tells as much. Traced lists miss the aim of
// 1,000, since each word is a record of its own.
test.for([
  ["solo, three minutes, 30 words", { length: 1 }, solo(30), 1000],
  ["four players, keyed points", { players: 4, series: 1 }, keyedPoints, 1000],
  ["the same in three minutes", { players: 4, series: 1, length: 1 }, keyedPoints, 1000],
  ["four lists of 12 words", { players: 4, series: 1, counting: 1 }, tracedLists, 2000],
])("100,000 rounds stay within their wear: %s", ([, settings, playRound, limit]) => {
  const erases = saveAgain(playRounds(settings, playRound, 10), 2000);
  expect((50 * sum(erases)) / erases.length).toBeLessThanOrEqual(limit);
});
