// The words of a shipped dictionary. This needs the word packages, which are devDependencies.

import type { Language } from "../../firmware/core/language.js";
import { builtInAlphabet } from "../locale.js";
import { foldSpelling, whyUnplayable } from "../word-list/spelling.js";
import { labelled, offensiveWords } from "./labels.js";
import { LEXICON_SOURCES } from "./registry.js";
import type { Vocabulary } from "./source.js";

/** All words are folded. */
export interface Lexicon {
  words: string[];
  /** The everyday words: those that a family would know. None is vulgar. */
  common: Set<string>;
  /** The everyday words that are often said. */
  frequent: Set<string>;
  /** Words that score, but are never offered. */
  vulgar: Set<string>;
  /** The written forms of each word that has an accented one, the most said first. */
  spellings: Map<string, string[]>;
}

function spellingsByWord(
  formsByWord: Map<string, string[]>,
  { ranks, everyday }: Vocabulary,
): Map<string, string[]> {
  const place = (form: string): number =>
    ranks.get(form) ?? ranks.size + (everyday.has(form) ? 1 : 2);
  const accented = [...formsByWord].filter(([word, forms]) => forms.some((form) => form !== word));
  return new Map(
    accented.map(([word, forms]) => [word, forms.sort().sort((a, b) => place(a) - place(b))]),
  );
}

export function loadLexicon(language: Language): Lexicon {
  const { read, lastFrequentRank } = LEXICON_SOURCES[language];
  const vocabulary = read();
  const alphabet = builtInAlphabet(language);
  const fold = (form: string): string => foldSpelling(form, alphabet);
  const unwanted = labelled(language, "slurs", "nonWords");
  const formsByWord = new Map<string, string[]>();
  for (const form of vocabulary.forms) {
    const word = fold(form);
    const forms = formsByWord.get(word);
    if (forms && !forms.includes(form)) forms.push(form);
    else if (!forms && !whyUnplayable(word, alphabet) && !unwanted.test(word))
      formsByWord.set(word, [form]);
  }

  const words = [...formsByWord.keys()];
  const vulgar = offensiveWords(words, language);
  const offered = (forms: string[]): Set<string> =>
    new Set(forms.map(fold).filter((word) => formsByWord.has(word) && !vulgar.has(word)));
  const everyday = [...vocabulary.everyday];
  const isFrequent = (form: string): boolean =>
    (vocabulary.ranks.get(form) ?? Infinity) <= lastFrequentRank;
  return {
    words,
    common: offered(everyday),
    frequent: offered(everyday.filter(isFrequent)),
    vulgar,
    spellings: spellingsByWord(formsByWord, vocabulary),
  };
}
