// `boggle solve`: every word on a grid, found by the firmware's own solver.

import { alphabetOf } from "../dict-build/appendix.js";
import { chooseDictionary, type DictionaryOptions } from "../dict-build/dictionary-file.js";
import { type SolvedWord, solveGrid } from "../dict-build/solve.js";
import { spellingsOf } from "../dict-build/spellings.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { type Grid, labelOfFace } from "../firmware/core/grid.js";
import { parseGrid } from "../host/grid.js";

const PAGE_COLUMNS = 80;

interface WrittenGrid {
  points: number;
  words: (SolvedWord & { spellings?: string[] })[];
}

/** A packed file holds no accents, so only the shipped words have spellings. */
function solveWithSpellings(dictionary: Dictionary, grid: Grid): WrittenGrid {
  const solved = solveGrid(dictionary, grid);
  if (dictionary.listId) return solved;
  const words = solved.words.map((entry) => ({
    ...entry,
    spellings: spellingsOf(dictionary.language, entry.word),
  }));
  return { ...solved, words };
}

function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

function inRows(cells: string[], width: number, perRow: number): string[] {
  return Array.from({ length: Math.ceil(cells.length / perRow) }, (_, row) => {
    const padded = cells.slice(row * perRow, (row + 1) * perRow).map((cell) => cell.padEnd(width));
    return `  ${padded.join("")}`.trimEnd();
  });
}

function describe(grid: Grid, { points, words }: WrittenGrid): string {
  const faces = [...grid].map(labelOfFace);
  const lines = inRows(faces, 3, 4);
  for (const score of new Set(words.map((entry) => entry.points))) {
    const group = words
      .filter((entry) => entry.points === score)
      .map(({ word, spellings }) => spellings?.join("/") ?? word);
    const width = group.reduce((widest, word) => Math.max(widest, word.length), 0) + 2;
    lines.push("", `${counted(score, "point")} (${counted(group.length, "word")})`);
    lines.push(inRows(group, width, Math.floor(PAGE_COLUMNS / width) || 1).join("\n"));
  }
  return [...lines, "", `${counted(words.length, "word")}, ${counted(points, "point")}`].join("\n");
}

export async function runSolve(
  gridParts: string[],
  options: DictionaryOptions & { json?: boolean },
): Promise<void> {
  const { dictionary } = await chooseDictionary(options);
  const grid = parseGrid(gridParts.join(" "), alphabetOf(dictionary).letters);
  const solved = solveWithSpellings(dictionary, grid);
  process.stdout.write(`${options.json ? JSON.stringify(solved) : describe(grid, solved)}\n`);
}
