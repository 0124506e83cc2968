// An oracle with nothing of the solver's, and the grids and lists that both are tried on.

import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect } from "vitest";
import { packDictionary } from "../../dict-build/pack.js";
import { openPacked } from "../../dict-build/packed.js";
import { Grade } from "../../firmware/core/dictionary-format.js";
import { Work } from "../../firmware/core/search-layout.js";
import * as found from "../../firmware/core/solution.js";
import { testDataFile } from "../support/shared-data.js";

export const CELLS = [...Array(16).keys()];
/** All 31 faces. */
const ALPHABET = { letters: "äåñöš", folds: {} };
export const open = (words, marks = {}) =>
  openPacked(packDictionary({ language: "en", alphabet: ALPHABET, words, ...marks }), "test");
/** As the board has them. */
export const codesOf = (faces) =>
  Buffer.from(faces.replace(/[äåñöš]/g, (letter) => "{|}~\x7f"[ALPHABET.letters.indexOf(letter)]));
export const pointsOf = (word) => [1, 1, 2, 3, 5][word.length - 3] ?? 11;
export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

const faceAt = (grid, cell) => grid[cell].replace("q", "qu");
const touch = (a, b) => Math.max(Math.abs((a >> 2) - (b >> 2)), Math.abs((a % 4) - (b % 4))) === 1;
const NEIGHBOURS = CELLS.map((cell) => CELLS.filter((other) => touch(cell, other)));
const nextCells = (path) =>
  path.length ? NEIGHBOURS[path.at(-1)].filter((cell) => !path.includes(cell)) : CELLS;

/** The word along a path, which must be a legal one. */
export function wordAlong(grid, path) {
  if (!path.every((cell, nth) => nextCells(path.slice(0, nth)).includes(cell)))
    throw new Error(`illegal path ${path}`);
  return path.map((cell) => faceAt(grid, cell)).join("");
}

function isOnGrid(grid, rest, path = []) {
  return (
    !rest ||
    nextCells(path).some(
      (cell) =>
        rest.startsWith(faceAt(grid, cell)) &&
        isOnGrid(grid, rest.slice(faceAt(grid, cell).length), [...path, cell]),
    )
  );
}

/** What a walk spells that takes the given choice of free neighbour at each step. */
export function walk(grid, choices) {
  const path = [];
  for (const choice of choices) {
    const options = nextCells(path);
    if (options.length) path.push(options[choice % options.length]);
  }
  return wordAlong(grid, path);
}

/** Grids of few or many letters, with words that are on them, and near misses. */
export const puzzles = fc
  .record({
    grid: fc
      .constantFrom(
        "abcqe",
        "aeqstxyz",
        "aqzäåñöš",
        `abcdefghijklmnopqrstuvwxyz${ALPHABET.letters}`,
      )
      .chain((faces) =>
        fc.string({ unit: fc.constantFrom(...faces), minLength: 16, maxLength: 16 }),
      ),
    entries: fc.array(
      fc.tuple(
        fc.array(fc.nat(15), { minLength: 3, maxLength: 16, size: "max" }),
        fc.nat(5),
        fc.boolean(),
      ),
      { maxLength: 40, size: "max" },
    ),
  })
  .map(({ grid, entries }) => {
    const decoy = [...grid].reverse().join("").slice(3) + grid.slice(0, 3);
    const words = entries.map(([steps, , isDecoy]) => walk(isDecoy ? decoy : grid, steps));
    const marked = (...marks) => new Set(words.filter((_, nth) => marks.includes(entries[nth][1])));
    return {
      grid,
      words,
      marks: { common: marked(0, 1, 2), frequent: marked(0), vulgar: marked(2) },
    };
  });

export function publicList(context, name) {
  return readFileSync(testDataFile(context, name), "utf8")
    .split("\n")
    .filter((word) => word.length > 2 && /^([a-pr-z]|qu){1,16}$/.test(word));
}

export function prepared(grid, fuel, capacityWords = 2000) {
  const solution = found.newSolution(capacityWords);
  found.prepareSearch(solution, codesOf(grid), fuel);
  return solution;
}

export function keptWords(grid, solution) {
  return Array.from({ length: found.keptCount(solution) }, (_, rank) =>
    wordAlong(grid, found.pathAt(solution, rank)),
  );
}

/** A finished search has every word once, with a legal path and its grade, in review order. */
export function expectSolved(solution, { grid, words, marks: { common, frequent, vulgar } = {} }) {
  const gradeOf = (word) => {
    if (vulgar?.has(word)) return Grade.NeverOffered;
    if (common && !common.has(word)) return Grade.Rare;
    return frequent?.has(word) ? Grade.Frequent : Grade.Everyday;
  };
  const merit = (word) => {
    const letters = Math.min(word.length, 17);
    return [NaN, 0, letters, 100 + letters, 101.5 + letters][gradeOf(word)];
  };
  const onlyItsLetters = new RegExp(`^[${grid}u]+$`);
  const expected = [...new Set(words)].filter(
    (word) => onlyItsLetters.test(word) && isOnGrid(grid, word),
  );
  const everyday = expected.filter((word) => gradeOf(word) >= Grade.Everyday);
  const kept = keptWords(grid, solution);

  expect(found.wordCount(solution), grid).toBe(expected.length);
  expect(found.pointCount(solution)).toBe(sum(expected.map(pointsOf)));
  expect(found.everydayCount(solution)).toBe(everyday.length);
  expect(solution[Work.MostEverydayLetters]).toBe(
    Math.max(0, ...everyday.map((word) => word.length)),
  );
  expect(new Set(kept).size).toBe(kept.length);
  expect(expected).toEqual(expect.arrayContaining(kept));
  expect(kept.map((_, rank) => found.gradeAt(solution, rank))).toEqual(kept.map(gradeOf));
  expect(kept.map(merit)).toEqual(
    expected
      .map(merit)
      .sort((a, b) => b - a)
      .slice(0, kept.length),
  );
  expect(found.offeredCount(solution)).toBe(kept.filter(merit).length);
  const ints = (list) => sum(list.map((word) => (word.replaceAll("qu", "q").length > 8 ? 3 : 2)));
  const room = solution.length - Work.FirstWord;
  expect(ints(kept)).toBeGreaterThanOrEqual(ints(expected) <= room ? ints(expected) : room - 2);
}

const AWKWARD_WORDS = "qua quiet bee quadricentennials".split(" ");
const runsOf = (letter) => Array.from({ length: 14 }, (_, more) => letter.repeat(3 + more));

/** Qu, sixteen cubes, no word at all, and words with millions of paths or of dead ends. */
export const AWKWARD_PUZZLES = [
  ...[
    "qaxxxxxxxxxxxxxx",
    "qietxxxxxxxxxxxx",
    "ebexefexxxxxxxxx",
    "qaicdrneetasnnil",
    "pcnssjhxtrlnhvts",
  ].map((grid) => ({ grid, words: AWKWARD_WORDS })),
  { grid: "ebbqaaaaebeeaaaa", words: ["beaeaeaquaeebabbb", "ebb"] },
  // Nodes with an edge for every face, of which the last are on the grid.
  {
    grid: "šöñåäzqašöñåäzqa",
    words: [...`abcdefghijklmnopqrstuvwxyz${ALPHABET.letters}`].flatMap((face) =>
      [`${face}öñ`, `ö${face}å`, `åñ${face}`].map((faces) => faces.replace("q", "qu")),
    ),
  },
  { grid: "a".repeat(16), words: runsOf("a") },
  { grid: "q".repeat(16), words: runsOf("qu") },
  { grid: "aaaaaaaaxxxxxxxx", words: runsOf("a") },
  {
    grid: "eeesrvrreeesrsrs",
    words: "reserves reverses reversers severer servers eerer".split(" "),
  },
];

/** Seeded copies of a packed file with bytes changed, or cut short. */
export function damagedCopies(bytes, count) {
  const change = fc.tuple(fc.integer({ min: 21, max: bytes.length - 1 }), fc.nat(255));
  const damage = fc.tuple(
    fc.array(change, { minLength: 1, maxLength: 30 }),
    fc.nat(4 * bytes.length),
  );
  return fc.sample(damage, { seed: 3, numRuns: count }).map(([changes, length]) => {
    const copy = Uint8Array.from(bytes);
    for (const [at, value] of changes) copy[at] = value;
    return copy.slice(0, length);
  });
}
