// Every word that a made grid must not spell. Slurs are in no dictionary, so they come from the labels.

import { alphabetOf } from "../dict-build/appendix.js";
import { labelled } from "../dict-build/lexicons/labels.js";
import { LEXICON_SOURCES } from "../dict-build/lexicons/registry.js";
import { wordsIn } from "../dict-build/lexicons/source.js";
import { packDictionary } from "../dict-build/pack.js";
import { listGradedWords, openPacked } from "../dict-build/packed.js";
import { shippedDictionary } from "../dict-build/shipped.js";
import { whyUnplayable } from "../dict-build/word-list/spelling.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import { Grade } from "../firmware/core/dictionary-format.js";
import { type Language, LANGUAGES } from "../firmware/core/language.js";

const LISTS = ["slurs", "vulgar", "unsuitable"] as const;
/** Left out of a pattern, they leave its shortest words. */
const OPEN_ENDED = /\.\*|\(\?!.*?\)|\[\^.*?\]\?|\+/g;

/** Takes tokens up to the end of their group. */
function wordsOfGroup(tokens: string[]): string[] {
  const words: string[] = [];
  let starts = [""];
  for (let token = tokens.shift(); token && token !== ")"; token = tokens.shift()) {
    if (token === "|") {
      words.push(...starts);
      starts = [""];
      continue;
    }
    const parts = token === "(" ? wordsOfGroup(tokens) : [...token.replace(/[[\]]/g, "")];
    if (tokens[0] === "?" && tokens.shift()) parts.push("");
    starts = starts.flatMap((start) => parts.map((part) => start + part));
  }
  return [...words, ...starts];
}

const wordsMatching = (pattern: string): string[] =>
  wordsOfGroup(pattern.replace(OPEN_ENDED, "").match(/\[.*?\]|./g) ?? []);

/** Folded. Only a built-in language has any. */
export function rudeWords(dictionary: Dictionary): Set<string> {
  const { language } = dictionary;
  if (!LANGUAGES.includes(language)) return new Set();
  const isRude = labelled(language, ...LISTS);
  const words = new Set(
    LISTS.flatMap((list) => wordsIn(LEXICON_SOURCES[language].labels[list]))
      .flatMap(wordsMatching)
      .filter((word) => !whyUnplayable(word, alphabetOf(dictionary)) && isRude.test(word)),
  );
  for (const { word, grade } of listGradedWords(dictionary)) {
    if (grade === Grade.NeverOffered) words.add(word);
  }
  return words;
}

/** A shipped language's, for the site. */
export function packedRudeWords(language: Language): Uint8Array {
  const dictionary = openPacked(shippedDictionary(language), "The shipped dictionary");
  return packDictionary({ language, words: rudeWords(dictionary) });
}
