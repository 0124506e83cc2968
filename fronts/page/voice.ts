// What the page says, in its language.

import type { Language } from "../../firmware/core/language.js";
import { PAGE, type PageKey } from "../shared/catalogues.js";
import { languageName, voiceOf } from "../shared/wording.js";

export const voice = voiceOf(PAGE);
export const { say } = voice;

export const sayOfLanguage = (key: PageKey, language: Language): string =>
  say(key, { language: languageName(language, voice.language) });
