// Which of a list's letters get a face of their own.

import { drawableLetters } from "../../firmware/art/own-letters.js";
import { OwnLetter } from "../../firmware/core/dictionary-format.js";
import { type Alphabet, type Language, LANGUAGES } from "../../firmware/core/language.js";
import { builtInAlphabet } from "../locale.js";
import { quoted, Refusal } from "./refusal.js";
import { foldSpelling } from "./spelling.js";

const PLAIN = [..."abcdefghijklmnopqrstuvwxyz"];
const FOREIGN_TO_ENGLISH_AND_FRENCH = /(?![a-zàâæçèéêëîïôùûüÿœ])\p{Script=Latin}/iu;
/** A letter in fewer of the words is a stray. With no conventions to go by, it must be commoner. */
const LEAST_SHARE = { known: 0.001, unknown: 0.01 };

export const hasCapitalNouns = (language?: Language): boolean =>
  ["de", "gsw", "lb", "nds"].includes(language ?? "");

/** How many of the entries have each Latin letter beyond A to Z, the commonest first. */
export function countAccented(entries: string[]): [letter: string, count: number][] {
  const counts = new Map<string, number>();
  for (const entry of entries) {
    const letters = entry.toLowerCase().match(/(?![a-z])\p{Script=Latin}/gu);
    for (const letter of letters ? new Set(letters) : [])
      counts.set(letter, (counts.get(letter) ?? 0) + 1);
  }
  return [...counts].sort(([, a], [, b]) => b - a);
}

/** Folding another language's letters would merge its words. A stray JALAPEÑO is no such list. */
export function refuseForeign(entries: string[]): void {
  const foreign = entries.filter((entry) => FOREIGN_TO_ENGLISH_AND_FRENCH.test(entry));
  if (foreign.length <= Math.min(2 + entries.length / 100, 1 + entries.length / 5)) return;
  throw new Refusal(
    `has ${foreign.length.toLocaleString("en")} words with letters that neither English nor ` +
      `French has, such as ${quoted(foreign[0])}. Name its language with --lang, as in --lang es ` +
      "or --lang sv. To fold them onto A to Z all the same, give --lang en.",
  );
}

/** A language's dictionaries sort a letter apart, where they sort an accent with its letter. */
function lettersIn(entries: string[], language: Language): string[] {
  const isKnown = Intl.Collator.supportedLocalesOf(language).length > 0;
  const order = new Intl.Collator(language, { sensitivity: "base" });
  const isApart = (letter: string): boolean =>
    [foldSpelling(letter), ...PLAIN].every((plain) => order.compare(letter, plain) !== 0);
  const least = entries.length * LEAST_SHARE[isKnown ? "known" : "unknown"];
  return countAccented(entries).flatMap(([letter, count]) =>
    count >= least && drawableLetters().has(letter) && (!isKnown || isApart(letter)) ? letter : [],
  );
}

/** `chosen` are the user's own letters, in place of those that would be found. */
export function alphabetFor(entries: string[], language: Language, chosen?: string): Alphabet {
  if (LANGUAGES.includes(language)) return builtInAlphabet(language);
  const letters =
    chosen === undefined
      ? lettersIn(entries, language)
      : countAccented([chosen.normalize()]).map(([letter]) => letter);
  if (letters.length <= OwnLetter.Most) return { letters: letters.sort().join(""), folds: {} };
  throw new Refusal(
    `has too many letters: ${letters.length} beyond A to Z (${letters.join(" ")}), and cubes can ` +
      `have ${OwnLetter.Most}. Choose them, as in --letters ${letters.slice(0, OwnLetter.Most).join("")}. ` +
      "The others then lose their accents.",
  );
}
