// What the page fetches from its site. Each language's files come when they are first needed.

import { openSpellingFile } from "../../dict-build/lexicons/spelling-file.js";
import { listWords } from "../../dict-build/packed.js";
import { type Language, LANGUAGES } from "../../firmware/core/language.js";
import type { WordSource } from "../sheet/answers.js";
import { dictionaryName, rudeWordsName, spellingsName } from "../site/device-file.js";
import { fetchDevice, fetchPacked, fetchText } from "./downloads.js";
import { say } from "./voice.js";

export interface Site {
  languages: readonly Language[];
  /** That of the game's page. */
  address: string;
  isHosted: boolean;
  /** In the language that is chosen. */
  source: () => Promise<Required<WordSource>>;
}

async function fetchSource(language: Language): Promise<Required<WordSource>> {
  const isBuiltIn = LANGUAGES.includes(language);
  const [dictionary, spellings, rude] = await Promise.all([
    fetchPacked(dictionaryName(language), say),
    isBuiltIn ? fetchText(spellingsName(language), say).then(openSpellingFile) : () => undefined,
    isBuiltIn ? fetchPacked(rudeWordsName(language), say).then(listWords) : [],
  ]);
  return {
    dictionary,
    spellings,
    rude: new Set(rude),
  };
}

export async function openSite(chosenLanguage: () => Language): Promise<Site> {
  if (location.protocol === "file:") throw new Error(say("fromDisk"));
  const { dictionaries, isHosted = false } = await fetchDevice(say);
  const sources = new Map<Language, ReturnType<Site["source"]>>();
  function source(): ReturnType<Site["source"]> {
    const language = chosenLanguage();
    const request = sources.get(language) ?? fetchSource(language);
    sources.set(language, request);
    request.catch(() => sources.delete(language));
    return request;
  }
  return { languages: dictionaries, address: new URL("./", location.href).href, isHosted, source };
}
