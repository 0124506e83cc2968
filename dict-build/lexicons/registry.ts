import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import type { LexiconSource } from "./source.js";

/** Each built-in language's folder exports its own. */
export const LEXICON_SOURCES: Record<Language, LexiconSource> = {};

for (const code of LANGUAGES) {
  LEXICON_SOURCES[code] = (
    (await import(`./${code}/index.js`)) as { SOURCE: LexiconSource }
  ).SOURCE;
}
