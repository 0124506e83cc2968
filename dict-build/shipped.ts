// The project's own dictionaries: packed from the word packages once, then read from a file.

import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { SingleBar } from "cli-progress";
import type { Language } from "../firmware/core/language.js";
import { writeUserFile } from "../host/files.js";
import { englishName, requireBuiltIn } from "../host/languages.js";
import { DICTIONARY_DIR } from "../host/paths.js";
import { loadLexicon } from "./lexicons/lexicon.js";
import { writeSpellingFile } from "./lexicons/spelling-file.js";
import { builtInAlphabet } from "./locale.js";
import { packDictionary } from "./pack.js";

const STEP_COUNT = 2;

const pathOf = (language: Language): string => join(DICTIONARY_DIR, `${language}.dict`);
const spellingPathOf = (language: Language): string =>
  join(DICTIONARY_DIR, `${language}.spellings`);

function readIfPacked(language: Language): Uint8Array | null {
  requireBuiltIn(language);
  return existsSync(pathOf(language)) ? readFileSync(pathOf(language)) : null;
}

function packAndSave(language: Language, onStepDone?: () => void): Uint8Array {
  const { spellings, ...lexicon } = loadLexicon(language);
  onStepDone?.();
  const bytes = packDictionary({ language, ...lexicon, shipped: true });
  onStepDone?.();

  // Two processes may pack at once, and neither may read half of the other's file.
  mkdirSync(DICTIONARY_DIR, { recursive: true });
  writeUserFile(spellingPathOf(language), writeSpellingFile(spellings, builtInAlphabet(language)));
  writeUserFile(pathOf(language), bytes);
  return bytes;
}

function packShowingProgress(language: Language): Uint8Array {
  const title = `Packing the ${englishName(language)} dictionary`;
  if (!process.stderr.isTTY) {
    process.stderr.write(`${title}...\n`);
    return packAndSave(language);
  }
  // No timer can fire during the work, so every step must be drawn as it ends.
  const bar = new SingleBar({ format: `${title} [{bar}]`, barsize: 20, linewrap: true, fps: 1000 });
  bar.start(STEP_COUNT, 0);
  try {
    return packAndSave(language, () => bar.increment());
  } finally {
    bar.stop();
  }
}

/** A shipped dictionary's bytes. The first call packs it, with progress on standard error. */
export function shippedDictionary(language: Language): Uint8Array {
  return readIfPacked(language) ?? packShowingProgress(language);
}

/** The same, for a simulated Storage read. It prints nothing: the device is on the screen. */
export function shippedDictionaryQuietly(language: Language): Uint8Array {
  return readIfPacked(language) ?? packAndSave(language);
}

/** The text for `openSpellingFile`, which is written whenever its dictionary is packed. */
export function shippedSpellingFile(language: Language): string {
  if (!existsSync(spellingPathOf(language))) packShowingProgress(language);
  return readFileSync(spellingPathOf(language), "utf8");
}
