// What a children's toy must not hold, or must not say. The lists are model-labelled.

import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import { LEXICON_SOURCES } from "./registry.js";
import { type Labels, wordsIn } from "./source.js";

/** Matches the words of any of these lists. */
export function labelled(language: Language, ...lists: (keyof Labels)[]): RegExp {
  const patterns = lists.flatMap((list) => wordsIn(LEXICON_SOURCES[language].labels[list]));
  return new RegExp(`^(?:${patterns.join("|")})$`);
}

/** Those of the words that the device must never offer. Only a built-in language has any. */
export function offensiveWords(words: Iterable<string>, language: Language): Set<string> {
  if (!LANGUAGES.includes(language)) return new Set();
  const offensive = labelled(language, "slurs", "vulgar", "unsuitable");
  return new Set([...words].filter((word) => offensive.test(word)));
}
