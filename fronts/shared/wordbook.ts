// The device's own dictionary, opened beside it, for what its strip has no room to list.

import { openPacked } from "../../dict-build/packed.js";
import { rankedWords, type SolvedWord } from "../../dict-build/solve.js";
import { type Dictionary, hasWord } from "../../firmware/core/dictionary.js";
import type { Faces, Grid } from "../../firmware/core/grid.js";
import type { Language } from "../../firmware/core/language.js";
import type { Machine } from "../../sim/machine.js";

/** Checking a file takes a moment, so each is opened once. */
const opened = new WeakMap<Uint8Array, Dictionary | null>();
const lastSolved = new WeakMap<Dictionary, { grid: Grid; words: SolvedWord[] }>();

function tryToOpen(bytes: Uint8Array): Dictionary | null {
  try {
    return openPacked(bytes, "The dictionary");
  } catch {
    return null;
  }
}

/** Null if it is missing or damaged, which the device reports by itself. */
export function dictionaryOf(machine: Machine, language: Language): Dictionary | null {
  const bytes = machine.storage.bytes(`${language}.dict`);
  if (bytes && !opened.has(bytes)) opened.set(bytes, tryToOpen(bytes));
  return (bytes && opened.get(bytes)) ?? null;
}

/** In the order of the device's review. */
export function wordsOn(dictionary: Dictionary, grid: Grid): SolvedWord[] {
  const known = lastSolved.get(dictionary);
  const words = known?.grid === grid ? known.words : rankedWords(dictionary, grid);
  lastSolved.set(dictionary, { grid, words });
  return words;
}

export function isListed(machine: Machine, faces: Faces): boolean {
  const { language } = machine.status();
  const dictionary = language && dictionaryOf(machine, language);
  return dictionary ? hasWord(dictionary, faces) : false;
}
