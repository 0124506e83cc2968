// device.json: how a server or a static site tells the page which device to build.

import type { Language } from "../../firmware/core/language.js";
import type { BoardName } from "../../hal/board-names.js";
import type { Wiring } from "../../hal/led/wiring.js";

export const DEVICE_FILE_NAME = "device.json";
export const WORKER_FILE_NAME = "offline.js";

/** A hosted site has the usual board under that name, and each other under its own. */
export const deviceFileNameOf = (board: BoardName): string => `device-${board}.json`;

export const WORDS_PAGE_NAME = "words.html";
export const FIND_PAGE_NAME = "find.html";
/** Only those who make, solve or play a grid of their own download these. */
export const WORDS_FILES = ["words", "find"].flatMap((page) =>
  ["html", "js", "css"].map((kind) => `${page}.${kind}`),
);

export interface DeviceFile {
  wiring: Wiring;
  /** "led" unless given. */
  boardName?: BoardName;
  /** Storage files by name, in base64. The dictionaries are fetched apart, when first needed. */
  files: Record<string, string>;
  dictionaries: readonly Language[];
  /** Random for each visit unless given. */
  seed?: number;
  /** The language asked for on the command line. */
  language?: Language;
  /** To lay at once: its faces, or its number. */
  grid?: string | number;
  /** A static site works offline. `boggle --web` may serve another device tomorrow, and does not. */
  isHosted?: boolean;
}

/** What the service worker keeps. */
export interface Release {
  id: string;
  files: { address: string; integrity: string }[];
}

export const dictionaryName = (language: Language): string => `${language}.dict`;
export const spellingsName = (language: Language): string => `${language}.spellings`;
/** What a made grid must not spell, packed as a dictionary. */
export const rudeWordsName = (language: Language): string => `${language}.rude`;
