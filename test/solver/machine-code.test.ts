// The committed bytes, under qemu-xtensa. Each array ends where its memory does.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { beforeEach, expect, it } from "vitest";
import { rollCubes } from "../../firmware/core/cubes.js";
import { gradeOf } from "../../firmware/core/dictionary.js";
import { lookUp } from "../../firmware/core/lookup.js";
import { search } from "../../firmware/core/search.js";
import { Work } from "../../firmware/core/search-layout.js";
import { pointCount, wordCount } from "../../firmware/core/solution.js";
import { EntryOffset } from "../../hal/esp32/machine-code.js";
import { MACHINE_CODE } from "../../install/machine-code.js";
import { canRunXtensa, runXtensa } from "../../tools/native/qemu.js";
import { cubesOf } from "../support/cubes.js";
import { testDataFile } from "../support/shared-data.js";
import {
  AWKWARD_PUZZLES,
  codesOf,
  damagedCopies,
  expectSolved,
  open,
  prepared,
  publicList,
  puzzles,
  walk,
} from "./brute-force.js";

const BOARD_FUEL = 50_000;
const canRun = canRunXtensa();
beforeEach((context) => void (canRun || context.skip("needs llvm-22 and qemu-user")));

const searchCall = (bytes, ints, mostCalls = 1 << 30) => ({
  offset: EntryOffset.Search,
  bytes,
  ints,
  mostCalls,
});
const lookUpCall = (bytes, faces) => ({
  offset: EntryOffset.LookUp,
  bytes,
  ints: Int32Array.from(codesOf(faces.padEnd(17, "\0"))),
});
const run = (calls, isCounted = false) => runXtensa(MACHINE_CODE, calls, isCounted);

it("agrees with brute force on seeded and awkward grids, in short calls and long", async () => {
  const all = [...fc.sample(puzzles, { seed: 7, numRuns: 200 }), ...AWKWARD_PUZZLES];
  const results = await run(
    all.map(({ grid, words, marks }, nth) =>
      searchCall(
        open(words, marks).bytes,
        prepared(grid, nth % 2 ? 9 : BOARD_FUEL, nth % 3 ? 100 : 8),
      ),
    ),
  );
  results.forEach(({ ints }, nth) => expectSolved(ints, all[nth]));
});

it("gives every published score", async (context) => {
  const { boards } = JSON.parse(readFileSync(testDataFile(context, "known-boards.json"), "utf8"));
  const { bytes } = open(publicList(context, "enable2k.txt"));
  const results = await run(
    boards.map(({ board }) => searchCall(bytes, prepared(board, BOARD_FUEL))),
  );
  expect(boards).not.toEqual([]);
  expect(results.map(({ ints }) => [pointCount(ints), wordCount(ints)])).toEqual(
    boards.map(({ score, words }) => [score, words]),
  );
});

it("agrees with brute force on all of YAWL", async (context) => {
  const words = publicList(context, "yawl.txt");
  const { bytes } = open(words);
  const random = Int32Array.of(1, 22, 333, 4444);
  const rolls = Array.from({ length: 10 }, () => rollCubes(cubesOf(0), random));
  const grids = [...rolls, "perslatgsineters", "gesorntreaieslps", "eeesrvrreeesrsrs"];
  const results = await run(
    grids.map((grid) => searchCall(bytes, prepared(grid, BOARD_FUEL, 1200))),
  );
  results.forEach(({ ints }, nth) => expectSolved(ints, { grid: grids[nth], words }));
});

it("grades words, prefixes and longer strings as the source does", async () => {
  const [{ words, marks }] = fc.sample(
    puzzles.filter(({ words }) => words.length > 30),
    { seed: 8, numRuns: 1 },
  );
  const dictionary = open(words, marks);
  const tries = words
    .map((word) => word.replaceAll("qu", "q"))
    .flatMap((faces) => [faces, faces.slice(0, -1), `${faces}s`.slice(0, 16)]);
  const grades = (await run(tries.map((faces) => lookUpCall(dictionary.bytes, faces)))).map(
    ({ value }) => value,
  );
  expect(grades).toEqual(tries.map((faces) => gradeOf(dictionary, String(codesOf(faces)))));
  expect(new Set(grades).size).toBe(5);
});

it("finds a word behind the last of 31 edges", async () => {
  const { words } = AWKWARD_PUZZLES.find(({ grid }) => grid.includes("š"));
  const { bytes } = open(words);
  const calls = words.map((word) => lookUpCall(bytes, word.replace("qu", "q")));
  expect(new Set((await run(calls)).map(({ value }) => value))).toEqual(new Set([3]));
});

const GRID = "abcdeabcfgeahijk";
const steps = fc.array(fc.nat(15), { minLength: 3, maxLength: 12, size: "max" });
const sound = open(
  fc.sample(steps, { seed: 9, numRuns: 40 }).map((choices) => walk(GRID, choices)),
).bytes;

it("stays in bounds on damaged dictionaries, and does just what the source does", async () => {
  const copies = damagedCopies(sound, 600).filter((bytes) => bytes.length >= 24);
  const searches = await run(
    copies.map((bytes) => searchCall(bytes, prepared(GRID, 2000, 30), 20)),
  );
  const lookUps = await run(copies.map((bytes) => lookUpCall(bytes, "abcd")));
  copies.forEach((bytes, nth) => {
    const work = prepared(GRID, 2000, 30);
    for (let calls = 0; calls < 20 && !search(bytes, work); calls++);
    expect(Buffer.from(work.buffer).equals(Buffer.from(searches[nth].ints.slice().buffer))).toBe(
      true,
    );
    expect(lookUps[nth].value).toBe(lookUp(bytes, lookUpCall(bytes, "abcd").ints));
  });
});

it("touches nothing outside arrays that are too short for it", async () => {
  const calls = [0, 1, 23].map((length) =>
    searchCall(sound.slice(0, length), prepared(GRID, 2000), 50),
  );
  calls.push(searchCall(sound, new Int32Array(5)));
  for (const { value } of await run(calls)) expect(value).not.toBe(0);
});

/** Its root has every letter of the grid, each ending a word and leading to the root again. */
function endlessDictionary() {
  const link = [(27 << 3) | 3, 0, 0];
  const edges = [..."abcdefghijk"].map(
    (letter) => (letter.charCodeAt(0) & 31) | (letter < "k" ? 32 : 0),
  );
  return Uint8Array.of(...Array(21).fill(0), ...link, ...link, ...edges);
}

it("keeps each call short on a dictionary that spells every path", async () => {
  const [first] = await run([searchCall(endlessDictionary(), prepared(GRID, BOARD_FUEL), 1)], true);
  expect([first.value, wordCount(first.ints) > 0]).toEqual([0, true]);
  // 4 ms at 240 MHz, against a watchdog of seconds.
  expect(first.instructions).toBeLessThan(1_000_000);
});

it("gives up on such a dictionary in the end", async () => {
  const work = prepared(GRID, BOARD_FUEL);
  work[Work.FuelSpent] = 2_000_000_000 - 5 * BOARD_FUEL;
  const [{ value }] = await run([searchCall(endlessDictionary(), work, 6)]);
  expect(value).toBe(1);
});
