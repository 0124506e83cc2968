// The files that --lang, --dict, --board and --wiring ask for.

import { readPackedFile } from "../dict-build/dictionary-file.js";
import { shippedDictionary } from "../dict-build/shipped.js";
import { type Language, LANGUAGES } from "../firmware/core/language.js";
import type { BoardName } from "../hal/board-names.js";
import type { StorageFile } from "./storage-file.js";
import { type Dictionaries, storageFiles } from "./storage.js";
import { wiringToInstall } from "./wiring.js";

export interface InstallOptions {
  /** Language codes, with commas between them. */
  lang?: string;
  dict?: string;
  wiring?: string;
  board?: BoardName;
}

function parseLanguages(list: string): Language[] {
  // PowerShell passes en,fr on as "en fr".
  const codes = list.toLowerCase().match(/[^\s,]+/g) ?? [""];
  return codes.map((code) => {
    const language = LANGUAGES.find((known) => known === code);
    if (language) return language;
    throw new Error(`--lang has no language "${code}". Give one or more of ${LANGUAGES.join()}.`);
  });
}

/** A user's dictionary stands alone, or else in place of the shipped one of its language. */
export function chooseDictionaries({ lang, dict }: InstallOptions): Dictionaries {
  const dictionaries: Dictionaries = {};
  let languages = lang === undefined ? LANGUAGES : parseLanguages(lang);
  if (dict !== undefined) {
    const { bytes, dictionary } = readPackedFile(dict);
    dictionaries[dictionary.language] = bytes;
    if (lang === undefined) languages = [dictionary.language];
    if (!languages.includes(dictionary.language)) {
      throw new Error(
        `${dict} was packed for ${dictionary.language}, which --lang ${lang} leaves out. ` +
          `Add ${dictionary.language} to --lang, or leave out --lang.`,
      );
    }
  }
  for (const language of languages) dictionaries[language] ??= shippedDictionary(language);
  return dictionaries;
}

export function refuseNeedlessWiring({ board, wiring }: InstallOptions): void {
  if (board === "cyd" && wiring !== undefined) {
    throw new Error("--wiring describes an LED handheld. With --board cyd, leave it out.");
  }
}

export function chooseFiles(options: InstallOptions): StorageFile[] {
  refuseNeedlessWiring(options);
  const wiring = wiringToInstall(options.wiring);
  const dictionaries = chooseDictionaries(options);
  return storageFiles({ dictionaries, wiring, boardName: options.board });
}
