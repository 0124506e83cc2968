// The file that gives a folded word's written forms. No Node here: a web page can read it too.
//
// The first line is the language's alphabet, as JSON. Each other holds the forms of all words that
// begin with the same three letters, after those letters. Each form is a capital, which tells how much
// it shares with the form before (A for nothing, B for one letter), and then the rest of it:
// `cotAcôtéDeBote` is côté, côte, cote.

import type { Alphabet } from "../../firmware/core/language.js";
import { foldSpelling } from "../word-list/spelling.js";

const KEY_LETTERS = 3;
const NOTHING_SHARED = "A".charCodeAt(0);

/** `spellings` has each word's forms, in lower case, in the order to give them back. */
export function writeSpellingFile(
  spellings: ReadonlyMap<string, string[]>,
  alphabet: Alphabet,
): string {
  const lines = new Map<string, string>();
  let previous = "";
  for (const word of [...spellings.keys()].sort()) {
    const key = word.slice(0, KEY_LETTERS);
    if (!lines.has(key)) previous = "";
    for (const form of spellings.get(word) ?? []) {
      let shared = 0;
      while (shared < form.length && form[shared] === previous[shared]) shared++;
      const entry = String.fromCharCode(NOTHING_SHARED + shared) + form.slice(shared);
      lines.set(key, (lines.get(key) ?? key) + entry);
      previous = form;
    }
  }
  return [JSON.stringify(alphabet), ...lines.values()].join("\n");
}

function readLine(line: string, alphabet: Alphabet): Map<string, string[]> {
  const spellings = new Map<string, string[]>();
  let form = "";
  for (const [entry] of line.matchAll(/[A-Z][^A-Z]*/g)) {
    form = form.slice(0, entry.charCodeAt(0) - NOTHING_SHARED) + entry.slice(1);
    const word = foldSpelling(form, alphabet);
    spellings.set(word, [...(spellings.get(word) ?? []), form]);
  }
  return spellings;
}

export type SpellingLookup = (word: string) => string[] | undefined;

/** A line is decoded only when one of its words is first asked for. */
export function openSpellingFile(text: string): SpellingLookup {
  const [head, ...rest] = text.split("\n");
  const alphabet = JSON.parse(head) as Alphabet;
  const lines = new Map(rest.map((line) => [line.slice(0, KEY_LETTERS), line]));
  const decoded = new Map<string, Map<string, string[]>>();
  return (word) => {
    const key = word.slice(0, KEY_LETTERS);
    if (!decoded.has(key)) decoded.set(key, readLine(lines.get(key) ?? "", alphabet));
    return decoded.get(key)?.get(word)?.slice();
  };
}
