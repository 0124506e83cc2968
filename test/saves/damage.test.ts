// A bit that flips in the flash, and the erases that turn the journal's pages.

import { expect, test } from "vitest";
import { streakOf } from "../../fronts/shared/days.js";
import { press } from "../../sim/player.js";
import { plain } from "../../sim/replay/recording.js";
import { replayOnEspruino } from "../../sim/replay/replay.js";
import { Device, GRID } from "../support/device.js";
import { anyEspruino, boardShapedEspruino } from "../support/espruino.js";
import { currentGeneration, journalOf, readSlots, withFullPage } from "./format.js";

const ROUNDS = 6;

function playNumbers(device, first, count) {
  for (let number = first; number < first + count; number++) {
    device.machine.evaluate(`boggle.grid(${number})`);
    device.press("start").endEarly();
  }
  return device;
}

/** A best of 2, six numbered grids, and a paused round. Its page turns, or not, after the third. */
function playedSaves(turnsPage) {
  const early = playNumbers(new Device().playSolo(["chats"]), 1, ROUNDS / 2).machine.flash.bytes;
  const device = new Device({ saves: turnsPage ? withFullPage(early) : early });
  return playNumbers(device, 1 + ROUNDS / 2, ROUNDS / 2)
    .begin()
    .enter("hat").machine.flash.bytes;
}

function flipped(saves, offset) {
  const damaged = Uint8Array.from(saves);
  damaged[offset] ^= 1 << (offset % 8);
  return damaged;
}

function lastingIn({ machine }) {
  const [history, details] = plain(machine.evaluate("[boggle.history(), boggle.details()]"));
  return {
    rounds: history.length,
    streakDays: streakOf(details, "en", ROUNDS),
    best: machine.status().best,
  };
}

test.each([false, true])("a flipped bit costs one round at most (page turned: %s)", (turnsPage) => {
  const saves = playedSaves(turnsPage);
  const { start, end } = currentGeneration(saves);
  // The last round's own records are its only copy.
  for (let offset = start; offset < end - 300; offset += offset < start + 24 ? 1 : 7) {
    const device = new Device({ saves: flipped(saves, offset) });
    const opened = lastingIn(device);
    expect(opened, `at ${offset}`).toMatchObject({ streakDays: ROUNDS, best: 2 });
    expect(opened.rounds, `at ${offset}`).toBeGreaterThanOrEqual(ROUNDS);
    expect(lastingIn(device.deal().restart()), `after ${offset}`).toEqual(opened);
  }
});

test("damage in an earlier round leaves the one in hand, on Espruino too", (context) => {
  const device = new Device({ saves: flipped(playedSaves(false), 130), record: true });
  expect(device.status).toMatchObject({ stage: "paused", grid: GRID, words: ["hat"] });
  const espruino = anyEspruino(context);
  expect(replayOnEspruino(device.machine.recording, { espruino }).difference).toBeNull();
});

test("a page is erased only while a key is down, so that no press can fall within the erase", () => {
  const device = new Device().choose({ players: 2, counting: "lists" }).begin().endEarly();
  const { machine } = device
    .press("start")
    .enter(..."ant chant chat equip hat lip rode".split(" "));
  const setKey = machine.setKey.bind(machine);
  let isKeyDown = false;
  machine.setKey = (key, isDown) => setKey(key, (isKeyDown = isDown));
  const erases = [];
  let isSaving = false;
  machine.on("flash", ({ kind, offset }) => {
    // An erase that the next write needs at once would have come at any moment.
    if (kind === "write" && isSaving && offset >> 12 === erases.at(-1).page)
      erases.at(-1).isLate = true;
    isSaving = kind === "erase";
    if (isSaving) erases.push({ page: offset >> 12, isKeyDown, isLate: false });
  });
  for (let times = 0; times < 200; times++) device.enter("silent").hold("back");
  expect(erases.length).toBeGreaterThan(2);
  expect(erases.filter(({ isKeyDown, isLate }) => !isKeyDown || isLate)).toEqual([]);
});

const keptRound = (language) => `${language},"${GRID}",0,0,",${"words,".repeat(830)}",""`;
const LONG_SLOTS = {
  olderRecords: ";x:1,1,".repeat(715),
  kept1: keptRound(0),
  kept2: keptRound(1),
  playedNumbers: `,${"E".repeat(1667)}`.repeat(2),
  seenGrids: "abcde".repeat(160),
};
const SETTINGS = { settings: "1,0,0,0,0,0,0,0,0,0,1,1,1" };

test.each([
  [0, 5],
  [8, 5],
  [7, 2],
  [10, 3],
])("a long journal survives a cut as page %i turns", (page, slotCount) => {
  const long = {
    ...SETTINGS,
    ...Object.fromEntries(Object.entries(LONG_SLOTS).slice(0, slotCount)),
  };
  let saves = journalOf(long, page);
  for (let turns = 0; turns < 3; turns++) {
    const full = withFullPage(saves);
    const { machine } = new Device({ saves: full });
    machine.flash.cutPowerAfter(5000);
    press(machine, "start");
    machine.advance(5000);
    expect([machine.power, readSlots(machine.flash.bytes)]).toMatchObject(["off", long]);
    saves = new Device({ saves: full }).deal("abc"[turns].repeat(16)).machine.flash.bytes;
  }
});

test("ten years of records and grids, and two kept rounds of 200 words, fit the memory budget", (context) => {
  const kept = (language) => keptRound(language).replace(/(words,){630}/, "");
  const slots = { ...SETTINGS, ...LONG_SLOTS, kept1: kept(0), kept2: kept(1) };
  slots.olderRecords = slots.olderRecords.slice(0, 7 * 470);
  slots.playedNumbers = `,${"E".repeat(610)}`.repeat(2);
  const device = new Device({ saves: journalOf(slots, 0), record: true });
  expect(device.wait(1).hold("enter").press("enter", 2, 2).wait(1).screen).toBe("paused");
  expect(device.hold("back").wait(1).screen).toBe("idle");
  const options = { espruino: boardShapedEspruino(context) };
  expect(replayOnEspruino(device.machine.recording, options).difference).toBeNull();
});
