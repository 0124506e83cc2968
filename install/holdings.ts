// What a board's owner has chosen for it: read before an install, and kept unless told otherwise.

import { openPacked } from "../dict-build/packed.js";
import { Header } from "../firmware/core/dictionary-format.js";
import { type Language, LANGUAGES } from "../firmware/core/language.js";
import { fieldAt } from "../firmware/core/lookup.js";
import type { BoardName } from "../hal/board-names.js";
import { compileWiring } from "../hal/led/wiring-config.js";
import { DEFAULT_WIRING, type Wiring } from "../hal/led/wiring.js";
import { inOrder, languagesAmong } from "../host/languages.js";
import { Failure } from "./failure.js";
import { MANIFEST_NAME, WIRING_NAME } from "./storage.js";

export interface Holdings {
  /** Unknown, as the languages are, on a board without the game. */
  boardName?: BoardName;
  languages: Language[];
  /** Packed from the owner's lists. Null for one that is damaged. */
  ownDictionaries: Partial<Record<Language, Uint8Array | null>>;
  /** Unless it is the default one. */
  wiring?: Wiring;
}

export const NO_HOLDINGS: Holdings = { languages: [], ownDictionaries: {} };

/** What an install is told. Whatever is left out stays as the board has it. */
export interface Wishes {
  boardName?: BoardName;
  languages?: Language[];
  dictionary?: { language: Language; bytes: Uint8Array };
  dropsOwnDictionaries?: boolean;
  wiring?: Wiring;
}

/** Gives a file of Storage, or its start; undefined if there is none. */
export type StoredFiles = (name: string, mostBytes?: number) => Promise<Uint8Array | undefined>;

/** A manifest or a wiring is far smaller. */
const MOST_JSON_BYTES = 8192;

/** Undefined for a text that was cut short. */
export function parseJson(bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return undefined;
  }
}

export const storedWiring = (wiring: Wiring): string => JSON.stringify(compileWiring(wiring));

/** Undefined for the default wiring, and for another program's file. */
export function ownWiringIn(stored: unknown): Wiring | undefined {
  try {
    compileWiring(stored as Wiring);
  } catch {
    return undefined;
  }
  const { pins, keyOrder, modules, batteryCalibration, shakeThresholdG, wiringId } = {
    ...DEFAULT_WIRING,
    ...(stored as Wiring),
  };
  const wiring = { pins, keyOrder, modules, batteryCalibration, shakeThresholdG };
  if (wiringId === undefined && storedWiring(wiring) === storedWiring(DEFAULT_WIRING))
    return undefined;
  // The first release marked no wiring as the owner's.
  return { ...wiring, wiringId: wiringId ?? "" };
}

/** In the current format. Null if it is damaged. */
export function openOwnDictionary(bytes: Uint8Array = new Uint8Array()): Uint8Array | null {
  try {
    return openPacked(bytes, "The board's dictionary").bytes;
  } catch {
    return null;
  }
}

export interface StoredHoldings extends Holdings {
  /** False after an install that was cut off, and for a dictionary that has been damaged. */
  isWhole: boolean;
}

/** `onOwnDictionary` comes before each of the long reads. */
export async function holdingsInStorage(
  files: StoredFiles,
  onOwnDictionary?: (language: Language) => void,
): Promise<StoredHoldings> {
  const manifest: object = Object(parseJson(await files(MANIFEST_NAME, MOST_JSON_BYTES))) as object;
  const isInstalled = "kernel" in manifest;
  const languages = languagesAmong(Object.keys(manifest));
  const holdings: StoredHoldings = {
    boardName: isInstalled ? (WIRING_NAME in manifest ? "led" : "cyd") : undefined,
    languages,
    ownDictionaries: {},
    wiring: ownWiringIn(parseJson(await files(WIRING_NAME, MOST_JSON_BYTES))),
    isWhole: isInstalled,
  };
  for (const language of inOrder([...LANGUAGES, ...languages])) {
    const header = await files(`${language}.dict`, Header.Table);
    if (!header && languages.includes(language)) holdings.isWhole = false;
    if (!header || !fieldAt(header, Header.ListId)) continue;
    onOwnDictionary?.(language);
    const bytes = openOwnDictionary(await files(`${language}.dict`));
    // Without a manifest, a broken one is only what an install had begun to write.
    if (bytes || isInstalled) holdings.ownDictionaries[language] = bytes;
    if (!bytes) holdings.isWhole = false;
  }
  return holdings;
}

/** What an install will write, and how much of it is as the board had it. */
export interface Choice {
  boardName?: BoardName;
  /** Empty if neither the board nor the wishes name any. */
  languages: Language[];
  /** The other languages get the shipped ones. */
  ownDictionaries: Partial<Record<Language, Uint8Array>>;
  wiring: Wiring;
  kept: { boardName: boolean; languages: boolean; dictionaries: Language[]; wiring: boolean };
  droppedDictionaries: Language[];
}

export function choose(holdings: Holdings, wishes: Wishes): Choice {
  const { dictionary } = wishes;
  const boardName = wishes.boardName ?? holdings.boardName;
  const wanted = wishes.languages ?? holdings.languages;
  const languages = inOrder(dictionary ? [...wanted, dictionary.language] : wanted);
  const owned = inOrder(Object.keys(holdings.ownDictionaries));
  const isDropped = (language: Language): boolean =>
    wishes.dropsOwnDictionaries || wishes.languages?.includes(language) === false;
  const others = owned.filter((language) => language !== dictionary?.language);
  const keptDictionaries = others.filter((language) => !isDropped(language));

  const ownDictionaries: Choice["ownDictionaries"] = dictionary
    ? { [dictionary.language]: dictionary.bytes }
    : {};
  for (const language of keptDictionaries) {
    ownDictionaries[language] = holdings.ownDictionaries[language] ?? refuseDamaged(language);
  }
  return {
    boardName,
    languages,
    ownDictionaries,
    wiring: wishes.wiring ?? holdings.wiring ?? DEFAULT_WIRING,
    kept: {
      boardName: !wishes.boardName && !!holdings.boardName,
      languages: !wishes.languages && holdings.languages.length > 0,
      dictionaries: keptDictionaries,
      wiring: !wishes.wiring && !!holdings.wiring && boardName !== "cyd",
    },
    droppedDictionaries: others.filter(isDropped),
  };
}

function refuseDamaged(language: Language): never {
  throw new Failure(
    "damagedDictionary",
    `The board's own dictionary, ${language}.dict, is damaged. Nothing was changed. ` +
      "Give it again with --dict, or replace it with --shipped-words.",
    `${language}.dict`,
  );
}
