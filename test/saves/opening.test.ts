// What the device makes of the flash that it finds at power-on.

import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Noise } from "../../sim/noise.js";
import { hold, press, shake } from "../../sim/player.js";
import { currentGeneration, generationHeader, PAGE_BYTES, readSlots } from "./format.js";
import {
  configure,
  crash,
  dictionaryOf,
  endRoundEarly,
  ENGLISH,
  gameOf,
  GRID,
  handheld,
  leaveUntilAsleep,
  MENU,
  menuValues,
  pressAll,
  pullBattery,
  SECOND,
  startRound,
  stripsDuring,
} from "../support/moves.js";

const AREA_BYTES = 16 * PAGE_BYTES;

function noiseFrom(seed) {
  const noise = new Noise(seed);
  return Uint8Array.from({ length: AREA_BYTES }, () => noise.below(256));
}

function playedDevice() {
  const machine = handheld();
  startRound(machine, ["relating"]);
  endRoundEarly(machine);
  return machine;
}

describe("garbage gives the defaults, and is then saved over", () => {
  const fresh = handheld();
  const defaults = { game: gameOf(fresh), menu: menuValues(fresh) };

  function withHeaders(bytes, header) {
    for (let start = 0; start < AREA_BYTES; start += PAGE_BYTES) bytes.set(header(start), start);
    return bytes;
  }

  test.for([
    ...[1, 2, 3].map((seed) => [`noise ${seed}`, noiseFrom(seed)]),
    ["zeros", new Uint8Array(AREA_BYTES)],
    ["another program's text", Buffer.alloc(AREA_BYTES, "function onInit() {}\n")],
    [
      "noise that starts as a newer format",
      withHeaders(noiseFrom(4), () => Buffer.from("BGJ\x03")),
    ],
    [
      "noise under whole headers",
      withHeaders(noiseFrom(5), (start) => generationHeader(1, 1 + start, start + 100)),
    ],
  ])("%s", ([, saves]) => {
    const machine = handheld({ saves });
    expect({ game: gameOf(machine), menu: menuValues(machine) }).toEqual(defaults);

    startRound(machine, ["relating"]);
    endRoundEarly(machine);
    pullBattery(machine);
    expect(machine.status()).toMatchObject({ best: 11, saving: true, lastCrash: null });
  });
});

test("a newer format is left untouched, even beside older pages, and the player is told", () => {
  const saves = Uint8Array.from(playedDevice().flash.bytes);
  saves.set(generationHeader(3, 2, 5 * PAGE_BYTES + 16), 5 * PAGE_BYTES);
  const machine = handheld({ saves });
  expect(machine.status()).toMatchObject({ screen: "idle", saving: false, best: 0 });
  expect(machine.output.join()).toContain("newer firmware");
  expect(stripsDuring(machine, 10 * SECOND)).toContain("NO SAVE");

  configure(machine, { brightness: 1 });
  startRound(machine, ["plate"]);
  endRoundEarly(machine);
  expect(machine.status()).toMatchObject({ screen: "results", best: 2 });
  hold(machine, "enter");
  pressAll(machine, MENU.reset, MENU.reset, "enter");
  expect(machine.status()).toMatchObject({ screen: "idle", best: 0 });
  leaveUntilAsleep(machine);
  // It could not count the wakes of a ride in a bag.
  shake(machine);
  expect(machine.power).toBe("asleep");
  press(machine, "start");
  crash(machine, "oops");
  machine.advance(5 * SECOND);
  machine.hang();
  machine.advance(15 * SECOND);

  expect(machine.status().screen).toBe("idle");
  expect(Buffer.compare(machine.flash.bytes, saves)).toBe(0);
});

// Never make these files anew: they stand for the devices in people's homes. A new format adds
// files of its own.
describe("the saves of format 1 open", () => {
  const dictionaries = [ENGLISH, dictionaryOf(["plat", "plate", "lin"], "fr")];
  const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

  test("a paused French round, two records, the settings and a crash's cause", () => {
    const machine = handheld({ dictionaries, saves: fixture("saves-v1-solo.bin") });
    expect(machine.status()).toMatchObject({
      screen: "paused",
      language: "fr",
      grid: GRID,
      secondsLeft: 120,
      words: ["plat", "lin"],
      score: 2,
      best: 2,
      lastCrash: "Error: oops",
    });
    press(machine, "start");
    expect([machine.toneHz, machine.panel().brightness[0]]).toEqual([0, 7 / 32]);

    endRoundEarly(machine);
    configure(machine, { language: 1, length: 2, verdicts: 1 });
    hold(machine, "enter");
    pressAll(machine, MENU.records, MENU.records);
    expect(stripsDuring(machine, 6 * SECOND)).toEqual(["★ 14", "40 RNDS", "90 SEC", "AT ONCE"]);
  });

  test("a series of three players, in the middle of their lists", () => {
    const machine = handheld({ dictionaries, saves: fixture("saves-v1-table.bin") });
    expect(machine.status()).toMatchObject({
      screen: "list",
      grid: GRID,
      words: ["plates"],
      points: [7, 1, null],
      series: { format: "target", goal: 50, roundsPlayed: 1, secondsPlayed: 199 },
    });
    // The second player's one word that counts is the table's own verdict.
    pressAll(machine, "back", "back", "back");
    expect(machine.status().words).toEqual(["tgr"]);
    pressAll(machine, "start", "start", "start");
    expect(machine.status().series).toMatchObject({ totals: [18, 4, 4], wins: [2, 0, 0] });
  });
});

test("the example in docs/contributing/saves.md is what a new device writes", () => {
  const { bytes } = handheld().flash;
  const page = readFileSync(new URL("../../docs/contributing/saves.md", import.meta.url), "utf8");
  const documented = page.match(/^([0-9a-f]{2}( |$))+/gm).join("");
  const written = Buffer.from(bytes.subarray(0, currentGeneration(bytes).end));
  expect(documented.replaceAll(" ", "")).toBe(written.toString("hex"));
  expect(page).toContain(readSlots(bytes).settings);
});
