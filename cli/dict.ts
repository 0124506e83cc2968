// `boggle dict build` and `boggle dict words`.

import { statSync } from "node:fs";
import { ENGLISH_MEAN_WORDS, meanWords, usualCubesOf } from "../dict-build/cubes.js";
import { offensiveWords } from "../dict-build/lexicons/labels.js";
import { packDictionary } from "../dict-build/pack.js";
import { listGradedWords, openPacked } from "../dict-build/packed.js";
import { hasCapitalNouns } from "../dict-build/word-list/alphabet.js";
import {
  type ListOptions,
  MAX_LIST_BYTES,
  type ReadList,
  readWordList,
} from "../dict-build/word-list/read.js";
import { quoted } from "../dict-build/word-list/refusal.js";
import { foldSpelling } from "../dict-build/word-list/spelling.js";
import { Grade } from "../firmware/core/dictionary-format.js";
import { type Alphabet, type Language, LANGUAGES } from "../firmware/core/language.js";
import { MIN_WORD_LETTERS } from "../firmware/core/scoring.js";
import { chooseDictionary, type DictionaryOptions } from "../dict-build/dictionary-file.js";
import { readUserFile, writeUserFile } from "../host/files.js";
import { englishName } from "../host/languages.js";
import { REASONS, say } from "./messages.js";

const EXAMPLE_COUNT = 3;
/** More than any real list that fits a packed file, and refused without the long work of packing. */
const MAX_LIST_WORDS = 1_000_000;

export interface BuildOptions {
  output: string;
  lang?: Language;
  letters?: string;
  common?: string;
  block?: string;
  column?: string;
  encoding?: string;
}

const figure = (count: number): string => count.toLocaleString("en");

function sayDropped(reason: keyof typeof REASONS, entries: string[]): void {
  if (!entries.length) return;
  const examples = entries.slice(0, EXAMPLE_COUNT).map(quoted).join(", ");
  say(`  dropped ${figure(entries.length)} (${REASONS[reason]}): ${examples}`);
}

function readAndReport(path: string, options: ListOptions): ReadList {
  const bytes = readUserFile(path, "a word list", MAX_LIST_BYTES);
  const list = readWordList(bytes, path, options);
  const { words, alphabet, folded, dropped, notes } = list;
  say(`Read ${path}: kept ${figure(words.size)}`);
  for (const note of notes) say(`  ${note}`);
  const folds = folded.map(
    ([letter, count]) => `${letter} to ${foldSpelling(letter, alphabet)} (${figure(count)})`,
  );
  if (folds.length) say(`  folded ${folds.join(", ")}`);
  for (const [reason, entries] of dropped) sayDropped(reason, entries);
  return list;
}

/** A --common or --block list. */
function readSideList(path: string, language: Language, alphabet: Alphabet): ReadList["words"] {
  try {
    return readAndReport(path, { keepNames: true, language, alphabet }).words;
  } catch (error) {
    const [option] = /--column|--encoding/.exec((error as Error).message) ?? [];
    if (option)
      (error as Error).message += `\n${option} applies only to the main list, not to this one.`;
    throw error;
  }
}

/** The same for every path to one file, links included. Null if there is no such file. */
function identity(path: string): string | null {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : null;
  } catch {
    return null; // Reading or writing it will say why.
  }
}

function refuseToOverwrite(output: string, inputs: (string | undefined)[]): void {
  const target = identity(output);
  const input = inputs.find((path) => target && path && identity(path) === target);
  if (input) throw new Error(`Writing ${output} would destroy the list ${input}. Change -o.`);
}

/** What a language that is not built in has been given, and what it lacks. */
function describeLanguage(bytes: Uint8Array, language: Language, { letters }: Alphabet): void {
  const dictionary = openPacked(bytes, "The packed dictionary");
  const cubes = usualCubesOf(dictionary);
  const name = englishName(language);
  say(`${name}: the letters are ${["A to Z", ...letters.toUpperCase()].join(", ")}.`);
  say(`  Made sixteen cubes: ${cubes.join(" ")}`);
  const mean = Math.round(meanWords(dictionary, cubes));
  say(`  A grid has about ${mean} of these words, where an English one has ${ENGLISH_MEAN_WORDS}.`);
  say(
    `  There is no list of rude words for ${name}, so any may be shown. Leave some out with --block.`,
  );
  say("  The game's texts will be in English.");
}

export function runDictBuild(list: string, options: BuildOptions): void {
  const { output, column, encoding, letters, lang: language = "en" } = options;
  const isBuiltIn = LANGUAGES.includes(language);
  if (isBuiltIn && letters !== undefined)
    throw new Error(
      `The letters of ${englishName(language)} are fixed. Leave out --letters, or give another --lang.`,
    );
  refuseToOverwrite(output, [list, options.common, options.block]);

  const { words, alphabet } = readAndReport(list, {
    language: options.lang,
    letters,
    column,
    encoding,
    maxWords: MAX_LIST_WORDS,
  });
  if (hasCapitalNouns(language))
    say("  Nouns have capitals, so names could not be told from them.");
  if (!words.size) {
    throw new Error(
      `${list} has no playable words. Give one word a line, of ${MIN_WORD_LETTERS} letters or more.`,
    );
  }
  if (options.block !== undefined) {
    const blocked = [...readSideList(options.block, language, alphabet)].filter((word) =>
      words.delete(word),
    );
    sayDropped("blocked", blocked);
    if (!words.size) throw new Error(`${options.block} blocks every word of ${list}. Shorten it.`);
  }
  const common =
    options.common === undefined ? words : readSideList(options.common, language, alphabet);
  const vulgar = offensiveWords(words, language);

  const bytes = packDictionary({ language, alphabet, words, common, vulgar });
  writeUserFile(output, bytes);
  if (!isBuiltIn) describeLanguage(bytes, language, alphabet);
  const commonCount = [...common].filter((word) => words.has(word) && !vulgar.has(word)).length;
  say(
    `Wrote ${output}: ${figure(words.size)} ${words.size === 1 ? "word" : "words"} ` +
      `(${figure(commonCount)} common, ${figure(vulgar.size)} never volunteered), ` +
      `language ${language}, ${figure(bytes.length)} bytes.`,
  );
}

export async function runDictWords(
  options: DictionaryOptions & { everyday?: boolean },
): Promise<void> {
  const { dictionary } = await chooseDictionary(options);
  const lines = Array.from(listGradedWords(dictionary), ({ word, grade }) =>
    options.everyday && grade < Grade.Everyday ? "" : `${word}\n`,
  );
  process.stdout.write(lines.join(""));
}
