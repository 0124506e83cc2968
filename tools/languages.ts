// Packs what the board needs of each language's folder into Storage files.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { builtInAlphabet, cubeSetsOf, localePath } from "../dict-build/locale.js";
import { toBoardFaces } from "../dict-build/word-list/spelling.js";
import { TextFile } from "../firmware/art/formats.js";
import { MARK_SYMBOLS } from "../firmware/art/marks.js";
import { type Language, LANGUAGES } from "../firmware/core/language.js";
import { PACKAGE_ROOT } from "../host/paths.js";

type Texts = Record<string, string | { one: string; other: string }>;

const MENU_PREFIX = "menu.";

const readJson = (code: Language, file: string): unknown =>
  JSON.parse(readFileSync(localePath(code, file), "utf8"));

export const gridsPath = (code: Language): string => localePath(code, "grids.txt");

/** In the strip's own characters, with `~` for a value, and `|` between a singular and its plural. */
export function stripTexts(code: Language): Map<string, string> {
  const texts = {
    ...(readJson("en", "strip.json") as Texts),
    ...(readJson(code, "strip.json") as Texts),
  };
  const encode = (text: Texts[string]): string =>
    Object.entries(MARK_SYMBOLS).reduce(
      (marked, [mark, symbol]) => marked.split(symbol).join(mark),
      (typeof text === "string" ? text : `${text.one}|${text.other}`).replace(/\{\w+\}/g, "~"),
    );
  const alphabet = builtInAlphabet(code);
  const withOwnLetters = (text: string): string =>
    text.replace(/\P{ASCII}/gu, (letter) => toBoardFaces(letter.toLowerCase(), alphabet));
  return new Map(Object.entries(texts).map(([key, text]) => [key, withOwnLetters(encode(text))]));
}

/** In order. A const enum leaves no names behind once it is compiled. */
export function enumKeys(file: string): string[] {
  const path = join(PACKAGE_ROOT, file);
  const source = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
  const members = source.statements.filter(ts.isEnumDeclaration)[0].members;
  return members.map(({ name }) =>
    name.getText(source).replace(/^./, (first) => first.toLowerCase()),
  );
}

function packTexts(code: Language): string {
  const texts = stripTexts(code);
  const tooLong = [...texts.values()].find((text) => text.length > TextFile.RecordBytes);
  if (tooLong) throw new Error(`The text "${tooLong}" is too long for the strip.`);
  const plurals = new Intl.PluralRules(code);
  const singularCounts = [..."0123456789"].filter((digit) => plurals.select(+digit) === "one");
  const messages = enumKeys("firmware/art/messages.ts").map((key) => {
    const text = texts.get(key);
    if (text === undefined) throw new Error(`locales/en/strip.json has no text for "${key}".`);
    return text;
  });
  const records = [singularCounts.join(""), ...messages];
  const menu = [...texts].filter(([key]) => key.startsWith(MENU_PREFIX));
  return [
    records.map((text) => text.padEnd(TextFile.RecordBytes)).join(""),
    // English also serves other languages, which must not go by its name.
    ...menu.map(
      ([key, text]) =>
        `${key.slice(MENU_PREFIX.length).replace("language.*", `language.${code}`)}=${text}`,
    ),
    // Espruino's indexOf would take a last line that is cut short for a match.
    "=",
  ].join("\n");
}

/** By Storage name. */
export const packStripTexts = (): Record<string, string> =>
  Object.fromEntries(LANGUAGES.map((code) => [`${code}.text`, packTexts(code)]));

/** A line an edition, by save ID: its name, and then its cubes. */
function packCubes(): string {
  const sets = LANGUAGES.flatMap((code) =>
    cubeSetsOf(code).map((set) => ({ ...set, code })),
  ).filter(({ saveId }) => saveId !== undefined);
  const lines = sets.map((_, id) => {
    const set = sets.find(({ saveId }) => saveId === id);
    if (!set) throw new Error(`No cube set has the save ID ${id}. Number them with no gaps.`);
    if (!set.name.startsWith(set.code))
      throw new Error(`Begin the name ${set.name} with ${set.code}.`);
    if (!/^([a-z]{6} ){15}[a-z]{6}$/.test(set.faces)) {
      throw new Error(`The set ${set.name} needs sixteen cubes of six faces from a to z.`);
    }
    return `${set.name} ${set.faces}`;
  });
  return lines.join("\n");
}

/** By Storage name. A language need not have numbered grids. */
export function packLanguages(): Record<string, string> {
  const files: Record<string, string> = { cubes: packCubes() };
  for (const code of LANGUAGES) {
    if (!existsSync(gridsPath(code))) continue;
    files[`${code}.grids`] = readFileSync(gridsPath(code), "latin1").replace(/\s/g, "");
  }
  return files;
}
