// `boggle solve`: every word on a grid, found by the firmware's own solver.

import { chooseDictionary, type DictionaryOptions } from "../dict-build/dictionary-file.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { labelOfFace } from "../firmware/core/grid.js";
import { type SolvedGrid, type SolvedWord, solveGrid } from "../puzzles/library.js";
import { readStandardInput } from "./arguments.js";
import { type ChosenGrid, chosenGrid, chosenGrids } from "./chosen-grids.js";
import { counted } from "./messages.js";

const PAGE_COLUMNS = 80;
const INPUT_LIMIT_BYTES = 16_000_000;

interface SolveOptions extends DictionaryOptions {
  json?: boolean;
  everyday?: boolean;
}

const sumOf = (words: SolvedWord[]): number => words.reduce((sum, { points }) => sum + points, 0);
const totals = (words: SolvedWord[]): string =>
  `${counted(words.length, "word")}, ${counted(sumOf(words), "point")}`;

function inRows(cells: string[], width: number, perRow: number): string[] {
  return Array.from({ length: Math.ceil(cells.length / perRow) }, (_, row) => {
    const padded = cells.slice(row * perRow, (row + 1) * perRow).map((cell) => cell.padEnd(width));
    return `  ${padded.join("")}`.trimEnd();
  });
}

function section(heading: string, words: SolvedWord[]): string[] {
  const groups = [...new Set(words.map(({ points }) => points))].flatMap((score) => {
    const group = words
      .filter(({ points }) => points === score)
      .map(({ word, spellings }) => spellings?.join("/") ?? word);
    const width = group.reduce((widest, word) => Math.max(widest, word.length), 0) + 2;
    const perRow = Math.floor((PAGE_COLUMNS - 2) / width) || 1;
    return [
      `${counted(score, "point")} (${counted(group.length, "word")})`,
      ...inRows(group, width, perRow),
    ];
  });
  return words.length ? ["", `${heading}: ${totals(words)}`, ...groups] : [];
}

function describe({ grid, number, words }: ChosenGrid & SolvedGrid): string {
  return [
    ...(number ? [`Grid ${number}`] : []),
    ...inRows([...grid].map(labelOfFace), 3, 4),
    ...section(
      "EVERYDAY WORDS",
      words.filter(({ everyday }) => everyday),
    ),
    ...section(
      "OTHER WORDS",
      words.filter(({ everyday }) => !everyday),
    ),
    "",
    totals(words),
  ].join("\n");
}

/** All are read before any is solved, so that the nth result is always the nth grid's. */
async function gridsOnInput(dictionary: Dictionary): Promise<ChosenGrid[]> {
  const lines = (await readStandardInput("grids", INPUT_LIMIT_BYTES)).split(/\r\n?|\n/);
  const grids = lines.flatMap((line, nth) => {
    try {
      return /^\s*(#|$)/.test(line) ? [] : chosenGrid(line, dictionary);
    } catch (cause) {
      throw new Error(`Standard input, line ${nth + 1}: ${(cause as Error).message}`, { cause });
    }
  });
  if (!grids.length) throw new Error("Standard input has no grid. Give one on each line.");
  return grids;
}

export async function runSolve(parts: string[], options: SolveOptions): Promise<void> {
  if (!parts.length && process.stdin.isTTY) {
    throw new Error("Give 16 faces, a number, today, or - to read grids from standard input.");
  }
  const { dictionary } = await chooseDictionary(options);
  const isInput = !parts.length || parts.join() === "-";
  const grids = isInput ? await gridsOnInput(dictionary) : chosenGrids(parts, dictionary);
  for (const [nth, chosen] of grids.entries()) {
    const all = solveGrid(dictionary, chosen.grid).words;
    const words = options.everyday ? all.filter(({ everyday }) => everyday) : all;
    const solved = { ...chosen, points: sumOf(words), words };
    const result = options.json ? JSON.stringify(solved) : (nth ? "\n" : "") + describe(solved);
    // A slow reader must not make all the rest pile up in memory.
    if (!process.stdout.write(`${result}\n`))
      await new Promise((resume) => process.stdout.once("drain", resume));
  }
}
