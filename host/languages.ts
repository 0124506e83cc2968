// Languages by their codes, built in or not.

import { type Language, languageId, LANGUAGES } from "../firmware/core/language.js";

export const isLanguageCode = (text: unknown): text is Language =>
  typeof text === "string" && /^[a-z]{2,3}$/.test(text);

/** Once each: the built-in ones, and then the others by their codes. */
export const inOrder = (languages: Iterable<Language>): Language[] =>
  [...new Set(languages)].sort((a, b) => languageId(a) - languageId(b));

/** Those that have a dictionary among these Storage files. */
export const languagesAmong = (names: Iterable<string>): Language[] =>
  inOrder([...names].flatMap((name) => /^[a-z]{2,3}(?=\.dict$)/.exec(name) ?? []));

export const englishName = (language: Language): string =>
  new Intl.DisplayNames("en", { type: "language" }).of(language) ?? language;

/** As people give one: `SV`, `swe` and `sv_SE` are all `sv`. */
export function parseLanguage(text: string): Language {
  const [, code] = /^([a-z]{2,3})([-_]\w+)?$/.exec(text.toLowerCase()) ?? [];
  if (code) return new Intl.Locale(code).language;
  throw new Error(
    `--lang takes a language's code, such as ${LANGUAGES.join(", ")} or sv, and not ${JSON.stringify(text)}.`,
  );
}

export function requireBuiltIn(language: Language): void {
  if (LANGUAGES.includes(language)) return;
  throw new Error(
    `The language ${language} is not built in, as ${new Intl.ListFormat("en").format(LANGUAGES)} are. ` +
      `Pack a list with "boggle dict build --lang ${language}", and give it with --dict.`,
  );
}
