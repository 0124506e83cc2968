// What the commands say about words.

import type { DropReason } from "../dict-build/word-list/read.js";
import { CELL_COUNT } from "../firmware/core/grid.js";
import { MIN_WORD_LETTERS } from "../firmware/core/scoring.js";
import { printable } from "../host/printable.js";

export const REASONS: Record<DropReason | "blocked", string> = {
  heading: "title or heading",
  "several words": "several words",
  "not letters": "not only letters",
  "too short": `too short, under ${MIN_WORD_LETTERS} letters`,
  "too long": `too long, over ${CELL_COUNT} cubes`,
  "bare q": "Q without U",
  name: "Capitalised, so a proper name",
  acronym: "with capitals, so an acronym",
  repeat: "repeated",
  blocked: "blocked",
};

export function say(line: string): void {
  process.stderr.write(`${printable(line)}\n`);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
