// Cuts a text into rows of fields. A row has several only when most lines do.

import { parse } from "csv-parse/sync";
import { ARTICLES_NOTE, withoutArticles } from "./articles.js";
import { Refusal, tooLarge } from "./refusal.js";
import { most, type Row, RUN_OF_WORDS, sampleOf, type Table, WORD, WORD_HEADING } from "./table.js";

export const MAX_LINES = 3_000_000;
const MAX_LINE_CHARACTERS = 20_000;

/** A header may begin with # too: as its whole first cell, or before labels that include `word`. */
const COMMENT =
  /^# ?(?=.*[\t,])(?=(?:\w*[\t,])*word(?:[\t,]\S|$))|^[ \t]*#(?![\t;,|]).*|^([^"#\n]*)(?: #|\t# ).*/gim;
const LIST_MARKER = /^(\d+[.)]\s*(?=\p{L})|[-*•]\s+)/u;
/** A word, then what parts it from its definition, short of a mere space. */
const GLOSSED = /^([^\s;,|:=–—([]+)(?:\s*[\t:=–—]|\s-\s|\s*(?=[([]))\s*(.*)/;
/** Nearly half the words of any prose, in English or French, and few of any word list. */
const SMALL_WORD =
  /^(..?|.*[^\p{L},].*|the|and|for|that|with|was|are|but|not|you|his|her|she|they|from|when|which|les|des|une|que|qui|dans|est|pour|pas|par|sur|elle|avec)$/iu;

function findDelimiter(lines: string[], isExpected: boolean): string | undefined {
  const top = lines.slice(0, 5000).map((line) => line.trim());
  const unquoted = top.join("\n").replace(/(?<![^\n\t;,|])"[^"]*"(?:"[^"]*")*/g, "_");
  return ["\t", ";", ",", "|"].find((delimiter) => {
    const labels = top[0]?.replaceAll('"', "").split(delimiter) ?? [];
    const isKnown = isExpected || labels.some((label) => WORD_HEADING.test(label));
    // A comma that follows `cat: a pet` is only punctuation.
    const notCell = delimiter === "\t" ? GLOSSED : /\S\s+\S|[;,|:=]/;
    const cells = unquoted.split("\n").map((line) => line.split(delimiter, 2));
    return most(cells, (row) => row.length > 1 && (isKnown || !notCell.test(row[0])));
  });
}

/** Null without quotes, or if one is stray: it never closes, or only after swallowing other rows. */
function parseQuoted(text: string, delimiter: string): Row[] | null {
  if (!text.includes('"')) return null;
  const swallowedRow = new RegExp(`\\n[^\\s${delimiter}]*[${delimiter}]\\S`);
  try {
    const ltrim = delimiter !== "\t";
    const rows = parse(text, { delimiter, ltrim, relax_quotes: true, relax_column_count: true });
    return rows.flat().some((cell) => swallowedRow.test(cell)) ? null : rows;
  } catch {
    return null;
  }
}

function delimitedRows(lines: string[], delimiter: string): Row[] {
  const widths = (some: string[]): number =>
    new Set(some.map((line) => line.split(delimiter).length)).size;
  // Tabs at either end are empty cells, unless the table is only even without them.
  const trimmed = lines.map((line) => line.trim());
  const kept = widths(lines) > 1 && widths(trimmed) === 1 ? trimmed : lines;
  const rowOf = (line: string): Row => parseQuoted(line, delimiter)?.[0] ?? line.split(delimiter);
  const rows = parseQuoted(kept.join("\n"), delimiter) ?? kept.map(rowOf);
  return rows.map((row) => row.map((cell) => cell.trim())).filter((row) => row.some(Boolean));
}

/** `cat a small pet`: each line goes on as a sentence does, but does not begin as one. */
function hasSpacedDefinitions(lines: string[]): boolean {
  const rows = [...new Set(lines)].map((line) => line.split(/\s+/));
  const starts = rows.map(([first]) => first.toLowerCase());
  const freshCount = new Set(starts.filter((start) => !SMALL_WORD.test(start))).size;
  const isListed =
    freshCount >= 0.75 * rows.length || starts.join() === [...new Set(starts)].sort().join();
  const isDefined = (row: Row): boolean => row.slice(1).some((word) => SMALL_WORD.test(word));
  return (
    isListed && (most(rows, isDefined) || most(lines, (line) => /^\p{Lu}+ \p{Ll}/u.test(line)))
  );
}

/** Whether a blank line or a rule parts the first line from an unbroken list. */
export const isFirstSetApart = (text: string): boolean =>
  /^\s*.+\n[ =_*-]*\n.+\n.+/.test(text.slice(0, 1000));

function undelimitedTable(lines: string[], hasTitle: boolean): Table {
  const sample = sampleOf(lines);
  const mostly = (pattern: RegExp): boolean => most(sample, (line) => pattern.test(line));
  const split = (gap: RegExp): Row[] => lines.map((line) => line.split(gap));
  const cut = (parts: RegExp): Row[] =>
    lines.map((line, index) =>
      !index && hasTitle && !GLOSSED.test(line) ? [line] : (parts.exec(line)?.slice(1) ?? [line]),
    );
  if (mostly(GLOSSED)) return { rows: cut(GLOSSED), kind: "glossary" };
  if (!mostly(/\s/)) return { rows: lines.map((line) => [line]) };
  // Only numbers are parted from words, so that `ice cream 12` stays a phrase.
  if (mostly(/^\d\S*\s|^\S+\s+\d/)) return { rows: split(/(?<=\d)\s+|(?<!\s)\s+(?=\d)/) };
  if (mostly(/\s\s/)) return { rows: split(/\s\s+/) };
  if (hasSpacedDefinitions(sample)) return { rows: cut(/^(\S+)\s+(.*)/), kind: "glossary" };
  const isEven = new Set(sample.map((line) => line.split(/\s+/).length)).size === 1;
  return { rows: split(/\s+/), kind: isEven ? undefined : "unclear" };
}

/** `cat, dog, fox` as a file's only line. */
function wordsOnOneLine(line: string): string[] | null {
  const text = line.trim().replace(/[.,;]$/, "");
  const cells = text.split(RUN_OF_WORDS.test(text) && !/[,;|]/.test(text) ? /\s+/ : /[,;|]/);
  const bare = cells.map((cell) => cell.trim().replace(/^"(.*)"$/, "$1"));
  return bare.length > 2 && most(withoutArticles(bare) ?? bare, (cell) => WORD.test(cell))
    ? bare
    : null;
}

/** `word=cat,f=12`, as phones' keyboards keep their words. */
function keyedTable(lines: string[]): Table {
  const records = lines.map(
    (line) =>
      new Map([...line.matchAll(/(\w+)=([^,]*)/g)].map(([, key, value]) => [key, value.trim()])),
  );
  const header = [...new Set(sampleOf(records).flatMap((record) => [...record.keys()]))];
  return { header, rows: records.map((record) => header.map((key) => record.get(key) ?? "")) };
}

function tableOfLines(lines: string[], delimiter: string | undefined, hasTitle: boolean): Table {
  if (delimiter) return { rows: delimitedRows(lines, delimiter) };
  return undelimitedTable(
    lines.map((line) => line.trim().replace(LIST_MARKER, "")),
    hasTitle,
  );
}

/** `hasColumns` is the user's word that the text is a table. */
export function textTable(text: string, hasColumns: boolean): Table {
  const [directive = "", declared] = /^"?sep=([\t;,|])"?\n/i.exec(text) ?? [];
  const all = text
    .slice(directive.length)
    .replace(COMMENT, "$1")
    .split("\n", MAX_LINES + 1);
  const written = all.filter((line) => line.trim());
  const across = written.length === 1 && !hasColumns && wordsOnOneLine(written[0]);
  if (across) return { rows: across.filter(Boolean).map((word) => [word]), header: [""] };
  const long = all.findIndex((line) => line.length > MAX_LINE_CHARACTERS);
  if (long >= 0) throw new Refusal(`is not a word list: line ${long + 1} is too long.`);
  if (all.length > MAX_LINES) throw tooLarge(MAX_LINES, "lines");
  if (most(sampleOf(written), (line) => /^\s*\w+=[^,]*,\s*\w+=/.test(line)))
    return keyedTable(written);
  const bare = withoutArticles(written);
  const lines = bare ?? written;
  // A Hunspell dictionary starts with its count, and follows many a word with /FLAGS.
  const flaggedCount = lines.filter((line) => /^[^\s/,;]+\/\S/.test(line)).length;
  if (flaggedCount > (Number(lines[0]) > lines.length / 2 ? 0 : lines.length / 3)) {
    const note = "Ignored the Hunspell /FLAGS: the stems are read, but not their inflections.";
    return { rows: lines.map((line) => line.split(/[/\t]| \w\w:/, 1)), note };
  }
  const delimiter = declared ?? findDelimiter(lines, hasColumns);
  const note = bare ? ARTICLES_NOTE : undefined;
  return { ...tableOfLines(lines, delimiter, isFirstSetApart(text)), note };
}
