import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { runSearch, solveGrid } from "../../dict-build/solve.js";
import { search } from "../../firmware/core/search.js";
import { Stage, Work } from "../../firmware/core/search-layout.js";
import { KNOWN_CAPACITY_WORDS, KNOWN_GRID } from "../../firmware/core/known-answer.js";
import {
  keptCount,
  nextStartingAt,
  offeredCount,
  pathAt,
  pointCount,
  wordCount,
} from "../../firmware/core/solution.js";
import { knownDictionary } from "../../tools/solver-files.js";
import { testDataFile } from "../support/shared-data.js";
import {
  AWKWARD_PUZZLES,
  CELLS,
  expectSolved,
  keptWords,
  open,
  prepared,
  publicList,
  puzzles,
  walk,
  wordAlong,
} from "./brute-force.js";

it("agrees with brute force, wherever it stops and however little room it has", () => {
  const fuels = fc.constantFrom(1, 7, 40, 50_000);
  const property = fc.property(puzzles, fuels, fc.nat(60), (puzzle, fuel, capacityWords) => {
    const dictionary = open(puzzle.words, puzzle.marks);
    const solution = prepared(puzzle.grid, fuel, capacityWords);
    while (!search(dictionary.bytes, solution));
    expectSolved(solution, puzzle);
    // boggle.bench() compares the two solvers by these bytes.
    const atOnce = runSearch(dictionary, puzzle.grid, capacityWords);
    expect(solution.subarray(Work.FirstWord)).toEqual(atOnce.subarray(Work.FirstWord));
    expect(solveGrid(dictionary, puzzle.grid).words).toHaveLength(wordCount(solution));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("finds the next offered word that starts at a cell", () => {
  const property = fc.property(puzzles, fc.nat(10), ({ grid, words, marks }, from) => {
    const solution = runSearch(open(words, marks), grid);
    const starts = Array.from(
      { length: offeredCount(solution) },
      (_, rank) => pathAt(solution, rank)[0],
    );
    expect(CELLS.map((cell) => nextStartingAt(solution, cell, from, () => {}))).toEqual(
      CELLS.map((cell) => starts.indexOf(cell, from)),
    );
  });
  fc.assert(property, { seed: 2, numRuns: 50 });
});

it.each(AWKWARD_PUZZLES)("solves $grid", (puzzle) => {
  expectSolved(runSearch(open(puzzle.words), puzzle.grid), puzzle);
});

it("counts a word that it never offers, and ranks it last", () => {
  const solution = runSearch(
    open(["fin", "fink", "knife"], { vulgar: new Set(["knife"]) }),
    "abcdefghijklmnop",
  );
  expect([pointCount(solution), offeredCount(solution)]).toEqual([4, 2]);
  expect(keptWords("abcdefghijklmnop", solution)).toEqual(["fink", "fin", "knife"]);
});

it("keeps exact totals and the best words of thousands", () => {
  const grid = "abcdeabcfgeahijk";
  const steps = fc.array(fc.nat(15), { minLength: 3, maxLength: 11, size: "max" });
  const words = fc.sample(steps, { seed: 2, numRuns: 6000 }).map((choices) => walk(grid, choices));
  const marks = { common: new Set(words.filter((_, nth) => nth % 20 === 0)) };
  const solution = runSearch(open(words, marks), grid, 1200);
  expect(keptCount(solution)).toBeLessThan(wordCount(solution));
  expectSolved(solution, { grid, words, marks });
});

it.each(AWKWARD_PUZZLES)("does a bounded amount in each call on $grid", ({ grid, words }) => {
  let reads = 0;
  const counted = (array) =>
    new Proxy(array, {
      get: (_, key) => (reads++, array[key]),
      set: (_, key, value) => Reflect.set(array, key, value),
    });
  const [bytes, work] = [counted(open(words).bytes), counted(prepared(grid, 40))];
  let mostReads = 0;
  for (let isDone = 0; !isDone; reads = 0) {
    isDone = search(bytes, work);
    mostReads = Math.max(mostReads, reads);
  }
  expect(mostReads).toBeLessThanOrEqual(100);
});

it("goes through every stage for the known answer, and keeps a word of over eight cubes", () => {
  const [bytes, work] = [knownDictionary(), prepared(KNOWN_GRID, 1, KNOWN_CAPACITY_WORDS)];
  const stages = new Set();
  while (!search(bytes, work)) stages.add(work[Work.NextStage]);
  expect(stages.size).toBe(Stage.Done + 1);
  expect([work[Work.IsSecondWalk], work[Work.Tails] > 0]).toEqual([1, true]);
});

it("gives every published score, by legal paths", (context) => {
  const known = JSON.parse(readFileSync(testDataFile(context, "known-boards.json"), "utf8"));
  const dictionary = open(publicList(context, "enable2k.txt"));
  expect(known.boards).not.toEqual([]);
  for (const { board, score, words } of known.boards) {
    const solved = solveGrid(dictionary, board);
    expect([solved.points, solved.words.length], board).toEqual([score, words]);
    for (const { word, path } of solved.words) expect(wordAlong(board, path)).toBe(word);
  }
});
