// What a language's folder provides, and its helpers for reading packages and lists.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Each list is of regular expressions, apart by spaces, that match a whole folded word. */
export interface Labels {
  /** Left out: the main sense today demeans a group of people. */
  slurs: string;
  /** Accepted, and never offered: obscene or sexual words, and insults with an innocent sense. */
  vulgar: string;
  /** Accepted, and never offered: proper words that a parent would not want put before a child. */
  unsuitable: string;
  /** Left out: names, symbols, abbreviations and fragments that a source gives as words. */
  nonWords: string;
}

/** A language's words before filtering, all as written, in lower case. */
export interface Vocabulary {
  forms: string[];
  /** The forms that a family would know. */
  everyday: Set<string>;
  /** Each form that is said, by its place in speech: 1 is the most said. */
  ranks: Map<string, number>;
}

export interface LexiconSource {
  labels: Labels;
  /** Everyday words up to this rank count as often said. */
  lastFrequentRank: number;
  /** Needs the word packages, which are devDependencies. */
  read: () => Vocabulary;
}

export const wordsIn = (list: string): string[] => list.trim().split(/\s+/);

/** The text of a file, by its path from the entry module of an installed package. */
export function readPackageFile(packageName: string, path: string): string {
  const entry = createRequire(import.meta.url).resolve(packageName);
  return readFileSync(join(dirname(entry), path), "utf8");
}

/** One of the lists in a `@zxcvbn-ts/language-*` package. */
export const readList = (packageName: string, name: string): string[] =>
  JSON.parse(readPackageFile(packageName, `../src/${name}.json`)) as string[];

/** Its ranking of subtitles. */
export function readRanks(packageName: string): Map<string, number> {
  return new Map(readList(packageName, "commonWords").map((form, index) => [form, index + 1]));
}
