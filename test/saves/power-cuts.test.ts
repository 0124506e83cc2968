import { isDeepStrictEqual } from "node:util";
import { describe, expect, test } from "vitest";
import { DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { deal, enterWord, hold, press, shake, switchOn } from "../../sim/player.js";
import { currentGeneration, readSlots, withFullPage } from "./format.js";
import {
  configure,
  crash,
  dictionaryOf,
  DIGIT,
  endRoundEarly,
  ENGLISH,
  gameOf,
  GRID,
  handheld,
  keyInPoints,
  MENU,
  pathOf,
  pressAll,
  pullBattery,
  SECOND,
  startRound,
} from "../support/moves.js";

const WORTH_42 = ["relating", "integral", "granites", "plainer", "plates", "pet"];
const WORTH_57 = ["relating", "integral", "granites", "interest", "alerting", "plate"];
const OTHER_GRID = "abcdefghijklmnop";

const nothing = () => {};
const keys =
  (...sequence) =>
  (machine) =>
    pressAll(machine, ...sequence);
const openMenu = (cell) => (machine) => {
  hold(machine, "enter");
  press(machine, cell);
};
const soloRound = (machine) => startRound(machine, ["pet"]);

function tableRound(counting) {
  return (machine) => {
    configure(machine, { players: 2, series: 1, counting });
    startRound(machine);
    endRoundEarly(machine);
    press(machine, "start");
  };
}

function listWithAWord(machine) {
  tableRound(1)(machine);
  enterWord(machine, "pet");
}

function pointsKeyedIn(machine) {
  tableRound(0)(machine);
  keyInPoints(machine, 12, 7);
}

/** `prepare` runs once. `approach` follows each power-on and saves nothing; `save` is cut short. */
const KINDS = {
  "the language of a new device": {
    options: { dictionaries: [ENGLISH, dictionaryOf(["chat"], "fr")] },
    save: keys(15),
  },
  "a setting": { approach: openMenu(MENU.brightness), save: keys(MENU.brightness) },
  "a roll": { save: (machine) => deal(machine, GRID) },
  "the start of a round": { prepare: (machine) => deal(machine, GRID), save: keys("start") },
  "a word": {
    prepare: soloRound,
    approach: keys("start", ...pathOf(GRID, "plate")),
    save: keys("enter"),
  },
  "the clock": {
    prepare: soloRound,
    approach: keys("start"),
    save: (machine) => machine.advance(6 * SECOND),
  },
  "an abandoned round": { prepare: soloRound, save: (machine) => hold(machine, "back") },
  "the end of a round": { prepare: soloRound, save: keys("enter") },
  "a digit of a player's points": { prepare: tableRound(0), save: keys(DIGIT[7]) },
  "the next player's turn": { prepare: tableRound(0), save: keys("enter") },
  "a word of a player's list": {
    prepare: listWithAWord,
    approach: keys(...pathOf(GRID, "plate")),
    save: keys("enter"),
  },
  "a word taken off a list": {
    prepare: listWithAWord,
    approach: keys("back"),
    save: (machine) => hold(machine, "back"),
  },
  "the table's own verdict": {
    prepare: listWithAWord,
    approach: keys("back"),
    save: (machine) => hold(machine, "enter"),
  },
  "confirmed scores": { prepare: pointsKeyedIn, save: keys("start") },
  "a round banked in a series": {
    prepare(machine) {
      pointsKeyedIn(machine);
      press(machine, "start");
      deal(machine, OTHER_GRID);
    },
    approach: keys("start"),
    save: (machine) => machine.advance(3 * SECOND),
  },
  "a reset": {
    prepare(machine) {
      soloRound(machine);
      endRoundEarly(machine);
      pullBattery(machine);
    },
    approach(machine) {
      openMenu(MENU.reset)(machine);
      press(machine, MENU.reset);
    },
    save: keys("enter"),
  },
  "the note before a sleep": {
    options: { accelerometer: null },
    approach: openMenu(MENU.sound),
    save: (machine) => machine.advance(190 * SECOND),
  },
  "the shutdown on a flat cell": {
    options: { wiring: { ...DEFAULT_WIRING, batteryCalibration: 1 } },
    prepare: soloRound,
    approach: (machine) => void (machine.battery = 3.2),
    save: (machine) => machine.advance(20 * SECOND),
  },
  "a crash's cause": { prepare: soloRound, save: (machine) => crash(machine, "oops") },
};

/** Cuts the power in one save in every way. Gives the games that the device then started with. */
function cutEverywhere({ options = {}, prepare = nothing, approach = nothing, save }, alter?) {
  const prepared = handheld(options);
  prepare(prepared);
  const saves = (alter ?? ((bytes) => bytes))(prepared.flash.bytes);

  function attempt(seed, arm) {
    const machine = handheld({ ...options, saves, seed });
    approach(machine);
    const before = Uint8Array.from(machine.flash.bytes);
    const done = { write: 0, erase: 0 };
    machine.on("flash", ({ kind, length }) => (done[kind] += kind === "write" ? length : 1));
    arm(machine.flash);
    try {
      save(machine);
    } catch (error) {
      if (machine.power !== "off") throw error;
    }
    return { machine, before, ...done };
  }

  const whole = attempt(0, nothing);
  const states = [whole.before, whole.machine.flash.bytes].map((bytes) => ({
    slots: readSlots(bytes),
    game: gameOf(handheld({ ...options, saves: bytes })),
  }));
  expect(states[1].slots).not.toEqual(states[0].slots);

  const cuts = [
    ...Array.from({ length: whole.write }, (_, bytes) => (flash) => flash.cutPowerAfter(bytes)),
    ...(whole.erase ? [0, 0.001, 0.1, 0.5, 0.999, 1] : []).map(
      (progress) => (flash) => flash.cutPowerInErase(progress),
    ),
  ];
  const outcomes = cuts.map((cut, nth) => {
    const { machine } = attempt(nth, cut);
    expect(machine.power, `cut ${nth}`).toBe("off");
    const slots = readSlots(machine.flash.bytes);
    machine.errors.length = 0;
    machine.battery = 3.9;
    switchOn(machine);
    const outcome = { slots, game: gameOf(machine) };
    expect(outcome, `cut ${nth}`).toEqual(states[+isDeepStrictEqual(slots, states[1].slots)]);
    expect(machine.status()).toMatchObject({ saving: true });

    deal(machine, "zzzzzzzzzzzzzzzz");
    expect(readSlots(machine.flash.bytes).rolled, `after cut ${nth}`).toBe("zzzzzzzzzzzzzzzz");
    expect(machine.errors).toEqual([]);
    return outcome.game;
  });
  return { outcomes, whole, games: states.map(({ game }) => game) };
}

describe("a power cut at any byte leaves the old state or the new, and saving goes on", () => {
  test.for(Object.entries(KINDS))("%s", ([, kind]) => void cutEverywhere(kind));

  test("a save that turns the page, its erase included", () => {
    const { whole } = cutEverywhere(
      { prepare: listWithAWord, save: keys(...pathOf(GRID, "plate"), "enter") },
      (bytes) =>
        // Zeros stand for what an earlier turn of the ring left in the other pages.
        withFullPage(bytes).fill(0, currentGeneration(bytes).pagesEnd),
    );
    expect(whole.erase).toBe(1);
  });
});

test("with a best of 42, a cut at each step of saving 57 starts with 42 or 57", () => {
  const { outcomes, games, whole } = cutEverywhere({
    prepare(machine) {
      startRound(machine, WORTH_42);
      endRoundEarly(machine);
      startRound(machine, WORTH_57);
    },
    save: keys("enter"),
  });
  expect(games).toMatchObject([{ best: 42, screen: "paused", score: 57 }, { best: 57 }]);
  for (const { best } of outcomes) expect([42, 57]).toContain(best);
  expect(whole.machine.storage.bytes("en.dict")).toEqual(ENGLISH.data);
});

test("cut after cut in the same save loses nothing", () => {
  const machine = handheld();
  soloRound(machine);
  endRoundEarly(machine);
  pullBattery(machine);
  for (let cuts = 0; cuts < 20; cuts++) {
    machine.flash.cutPowerAfter(cuts);
    shake(machine);
    expect(machine.power).toBe("off");
    switchOn(machine);
  }
  expect(machine.status()).toMatchObject({ screen: "results", score: 1, best: 1 });
});
