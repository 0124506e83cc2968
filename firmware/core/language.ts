/** Saves hold a language's position here. Each has a folder in locales/, and a lexicon. */
const CODES = ["en", "fr"] as const;

/** A language's code, as in `--lang`, a dictionary's header and its Storage file, `en.dict`. */
export type Language = (typeof CODES)[number];

export const LANGUAGES: readonly Language[] = CODES;
