// Puts a text of locales/ into words, for any reader.

import { type Language, LANGUAGES } from "../../firmware/core/language.js";

/** `{name}` stands for a value. Of several plural forms, the value `count` chooses one. */
export type Text = string | (Partial<Record<Intl.LDMLPluralRule, string>> & { other: string });

/** Each key's text in each of `LANGUAGES`. Where one is missing, the first language's serves. */
export type Catalogue<Key extends string> = Record<Key, (Text | null)[]>;

export type Values = Record<string, string | number | undefined>;

export interface Voice<Key extends string> {
  language: Language;
  say: (key: Key, values?: Values) => string;
  /** For a key that is made of a name from elsewhere, and may have no text. */
  find: (key: string, values?: Values) => string | undefined;
  sayIn: (language: Language, key: Key, values?: Values) => string;
}

export function voiceOf<Key extends string>(catalogue: Catalogue<Key>): Voice<Key> {
  const voice: Voice<Key> = {
    language: LANGUAGES[0],
    say: (key, values) => voice.sayIn(voice.language, key, values),
    find: (key, values) => (key in catalogue ? voice.say(key as Key, values) : undefined),
    sayIn(language, key, values = {}) {
      const text = catalogue[key][LANGUAGES.indexOf(language)];
      if (!text) return voice.sayIn(LANGUAGES[0], key, values);
      const form =
        typeof text === "string"
          ? text
          : (text[new Intl.PluralRules(language).select(Number(values.count))] ?? text.other);
      return form.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
    },
  };
  return voice;
}

export const languageName = (language: Language, spoken: Language): string =>
  new Intl.DisplayNames(spoken, { type: "language" }).of(language) ?? language;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const SEPARATOR = " · ";

export const joined = (...parts: unknown[]): string => parts.filter(Boolean).join(SEPARATOR);
