// A user's word list in, playable words out, with an account of whatever was dropped.

import type { Alphabet, Language } from "../../firmware/core/language.js";
import { NotText } from "../../host/text.js";
import { alphabetFor, countAccented, hasCapitalNouns, refuseForeign } from "./alphabet.js";
import { ARTICLES_NOTE, withoutArticles } from "./articles.js";
import { type Column, wordColumn } from "./column.js";
import { listText } from "./decode.js";
import { jsonTable } from "./json.js";
import { quoted, Refusal, tooLarge } from "./refusal.js";
import { isFirstSetApart, textTable } from "./rows.js";
import { foldSpelling, type Unplayable, whyUnplayable } from "./spelling.js";
import { most, RUN_OF_WORDS, WORD, WORD_HEADING } from "./table.js";

/** The largest real lists, tables of definitions or frequencies, are under half of this. */
export const MAX_LIST_BYTES = 64_000_000;

export interface ListOptions {
  /** Without it, a list that is neither English nor French is refused. */
  language?: Language;
  /** The letters beyond A to Z that get a face, in a language that is not built in. */
  letters?: string;
  /** In place of the one that the list would give. */
  alphabet?: Alphabet;
  /** Take Capitalised entries as words, and as a title only one that is set apart. */
  keepNames?: boolean;
  /** A header, a JSON key, or a number from 1. */
  column?: string;
  encoding?: string;
  /** Refuse as soon as there prove to be more words than this. */
  maxWords?: number;
}

export type DropReason = "heading" | "several words" | Unplayable | "name" | "acronym" | "repeat";

export interface ReadList {
  /** Folded and playable. */
  words: Set<string>;
  /** Those that were written otherwise, as they were. */
  respelt: string[];
  alphabet: Alphabet;
  /** Each letter that has no face, with how many of the kept entries had it. */
  folded: [letter: string, count: number][];
  /** Entries as written, by the first reason that applied. */
  dropped: Map<DropReason, string[]>;
  notes: string[];
}

const isLowerCase = (entry: string): boolean => !/^\p{Lu}/u.test(entry);
const isCapitalised = (entry: string): boolean => /^\p{Lu}.*\p{Ll}/u.test(entry);

/** Whether a list's first entry only names the rest. When in doubt, it is a word. */
function hasTitle(
  [first, ...rest]: string[],
  text: string,
  name: string,
  keepNames?: boolean,
): boolean {
  if (!rest.length || !WORD.test(first)) return false;
  const isSetApart = isFirstSetApart(text);
  const style = (entry: string): string => `${isLowerCase(entry)} ${isCapitalised(entry)}`;
  const standsOut = rest.length > 1 && rest.every((entry) => style(entry) !== style(first));
  if (!WORD_HEADING.test(first))
    return keepNames
      ? isSetApart && !isLowerCase(first) && most(rest, isLowerCase)
      : standsOut && (isCapitalised(first) || isSetApart);
  const folded = [first, ...rest].map((entry) => foldSpelling(entry));
  const breaksOrder =
    rest.length > 2 && folded.slice(1).every((word, index) => word < folded[index] === !index);
  return /\.[ct]sv$/i.test(name) || isSetApart || standsOut || breaksOrder;
}

function sift({ entries, headings, note }: Column, options: ListOptions): ReadList {
  const { keepNames, language, maxWords = Infinity } = options;
  const words = new Set<string>();
  const kept: string[] = [];
  const dropped = new Map<DropReason, string[]>(headings.length ? [["heading", headings]] : []);
  const dropsNames = !keepNames && !hasCapitalNouns(language) && most(entries, isLowerCase);
  const dropsAcronyms = !keepNames && most(entries, (entry) => /\p{Ll}/u.test(entry));

  function whyNoWord(entry: string): DropReason | null {
    if (dropsNames && isCapitalised(entry)) return "name";
    return dropsAcronyms && /.\p{Lu}/u.test(entry) ? "acronym" : null;
  }

  if (language === undefined) refuseForeign(entries);
  const plain = entries.filter((entry) => WORD.test(entry) && !whyNoWord(entry));
  const alphabet = options.alphabet ?? alphabetFor(plain, language ?? "en", options.letters);
  for (const entry of entries) {
    const word = foldSpelling(entry, alphabet);
    const reason = /\s/.test(entry)
      ? "several words"
      : (whyUnplayable(word, alphabet) ?? whyNoWord(entry) ?? (words.has(word) ? "repeat" : null));
    if (!reason) words.add(word);
    else if (!dropped.get(reason)?.push(entry)) dropped.set(reason, [entry]);
    if (word !== entry && (!reason || reason === "repeat")) kept.push(entry);
    if (words.size > maxWords) throw tooLarge(maxWords, "words");
  }
  const folded = countAccented(kept).filter(([letter]) => !alphabet.letters.includes(letter));
  return { words, respelt: kept, alphabet, folded, dropped, notes: note ? [note] : [] };
}

/** Dropping most of a file is no routine matter. A line of many words counts for each of them. */
function refuseJunk({ dropped }: ReadList, entryCount: number): void {
  const junk = (["several words", "not letters"] as const).flatMap((why) => dropped.get(why) ?? []);
  const lostCount = junk.reduce(
    (sum, entry) => sum + (RUN_OF_WORDS.test(entry) ? entry.split(/\P{L}+/u).length : 1),
    0,
  );
  if (lostCount <= Math.max(2, entryCount - junk.length)) return;
  if (most(junk, (entry) => /^(?!\p{Script=Latin})\p{L}/u.test(entry))) {
    throw new Refusal(
      `is in another script, as in ${quoted(junk[0])}. Cubes have only letters of the Latin alphabet.`,
    );
  }
  throw new Refusal(
    `is not a word list: most of it, such as ${quoted(junk[0])}, is not single words in the ` +
      "Latin alphabet. Put one word on each line, or choose another --column.",
  );
}

/** `name` is the file's path, for errors. An empty list is not an error here. */
export function readWordList(bytes: Uint8Array, name: string, options: ListOptions = {}): ReadList {
  try {
    const text = listText(bytes, options.encoding, options.language);
    const json = jsonTable(text, options.column);
    const table = json ?? textTable(text, options.column !== undefined);
    const column = wordColumn(table, options.column);
    const isPlain = !json && !table.header && !column.headings.length && !table.rows[0]?.[1];
    const keepNames = options.keepNames || hasCapitalNouns(options.language);
    if (isPlain && hasTitle(column.entries.slice(0, 2000), text, name, keepNames)) {
      column.headings = column.entries.splice(0, 1);
    }
    const bare = withoutArticles(column.entries);
    const list = sift({ ...column, entries: bare ?? column.entries }, options);
    if (bare) list.notes.push(ARTICLES_NOTE);
    refuseJunk(list, column.entries.length);
    return list;
  } catch (error) {
    if (error instanceof NotText) error.message += " If it is text, give its --encoding.";
    const isRefusal = error instanceof Refusal || error instanceof NotText;
    throw isRefusal ? new Error(`${name} ${error.message}`, { cause: error }) : error;
  }
}
