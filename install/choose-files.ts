// The files that --lang, --dict, --board and --wiring ask for, and those that the board keeps.

import { readPackedFile } from "../dict-build/dictionary-file.js";
import { shippedDictionary } from "../dict-build/shipped.js";
import { DEFAULT_LANGUAGES, type Language } from "../firmware/core/language.js";
import type { BoardName } from "../hal/board-names.js";
import { parseLanguage } from "../host/languages.js";
import { type Choice, choose, NO_HOLDINGS, type Wishes } from "./holdings.js";
import type { StorageFile } from "./storage-file.js";
import { type Dictionaries, storageFiles } from "./storage.js";
import { wiringToInstall } from "./wiring.js";

export interface InstallOptions {
  /** Language codes, with commas between them. */
  lang?: string;
  dict?: string;
  shippedWords?: boolean;
  wiring?: string;
  board?: BoardName;
}

function parseLanguages(list: string): Language[] {
  // PowerShell passes en,fr on as "en fr".
  const codes = list.toLowerCase().match(/[^\s,]+/g) ?? [""];
  return codes.map(parseLanguage);
}

export function refuseNeedlessWiring({ board, wiring }: InstallOptions): void {
  if (board === "cyd" && wiring !== undefined) {
    throw new Error("--wiring describes an LED handheld. For a touch board, leave it out.");
  }
}

export function readWishes(options: InstallOptions): Wishes {
  const { lang, dict, wiring } = options;
  refuseNeedlessWiring(options);
  const languages = lang === undefined ? undefined : parseLanguages(lang);
  const dictionary = dict === undefined ? undefined : readPackedFile(dict).dictionary;
  if (dictionary && languages?.includes(dictionary.language) === false) {
    throw new Error(
      `${dict} was packed for ${dictionary.language}, which --lang ${lang} leaves out. ` +
        `Add ${dictionary.language} to --lang, or leave out --lang.`,
    );
  }
  return {
    boardName: options.board,
    languages,
    dictionary,
    dropsOwnDictionaries: options.shippedWords,
    wiring: wiring === undefined ? undefined : wiringToInstall(wiring),
  };
}

export function dictionariesOf({ languages, ownDictionaries }: Choice): Dictionaries {
  const dictionaries: Dictionaries = { ...ownDictionaries };
  for (const language of languages.length ? languages : DEFAULT_LANGUAGES) {
    dictionaries[language] ??= shippedDictionary(language);
  }
  return dictionaries;
}

export function filesOf(choice: Choice): StorageFile[] {
  const { wiring, boardName } = choice;
  return storageFiles({ dictionaries: dictionariesOf(choice), wiring, boardName });
}

/** For a blank board, or one that cannot be read. */
export function chooseFiles(options: InstallOptions): StorageFile[] {
  return filesOf(choose(NO_HOLDINGS, readWishes(options)));
}
