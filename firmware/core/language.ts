/** Two or three letters, as in `--lang`, a dictionary's header and its Storage file, `en.dict`. */
export type Language = string;

/** Those that are built in: each has a folder in locales/, and a lexicon. Saves hold their positions. */
export const LANGUAGES: readonly Language[] = ["en", "fr", "es", "de"];

/** What a new board gets: together they fill its Storage. */
export const DEFAULT_LANGUAGES: readonly Language[] = ["en", "fr"];

/** How a language's spellings come down to faces. Any letter that is not named here loses its accents. */
export interface Alphabet {
  /** Those beyond A to Z that have a face of their own, in lower case and in Unicode's order. */
  letters: string;
  /** What the cubes spell in place of a letter, as German has AE. */
  folds: Record<string, string>;
}

/** What the saves hold. A code in base 36 is far above any position. */
export function languageId(language: Language): number {
  const position = LANGUAGES.indexOf(language);
  return position < 0 ? parseInt(language, 36) || 0 : position;
}

export function languageWithId(id: number): Language {
  return LANGUAGES[id] || id.toString(36);
}
