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
const INNERMOST_CHOICE = /\(([^()]*)\)(\??)/;

function wordsMatching(pattern: string): string[] {
  const plain = pattern
    .replace(OPEN_ENDED, "")
    .replace(/\[(.*?)\]/g, (_, letters: string) => `(${[...letters].join("|")})`)
    .replace(/(\p{L})\?/gu, "($1)?");
  const words = new Set([plain]);
  // A set's loop also visits what is added to it.
  for (const partial of words) {
    const [choice, options, isOptional] = INNERMOST_CHOICE.exec(partial) ?? [];
    if (!choice) continue;
    words.delete(partial);
    for (const option of `${options}${isOptional && "|"}`.split("|")) {
      words.add(partial.replace(choice, option));
    }
  }
  return [...words];
}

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
