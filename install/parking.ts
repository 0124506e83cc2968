// While Storage is rewritten, a copy of the board's holdings waits in flash that Espruino leaves
// free. An install that is cut off can then be completed by either installer, from any computer.

import type { Language } from "../firmware/core/language.js";
import { type FlashChip, regionOf, writeIfChanged } from "./flash-chip.js";
import {
  type Holdings,
  holdingsInStorage,
  openOwnDictionary,
  ownWiringIn,
  parseJson,
  type StoredFiles,
  storedWiring,
} from "./holdings.js";
import { ERASED, PAGE_BYTES, roundUp } from "./image.js";
import { bytesOf, type StorageFile } from "./storage-file.js";
import { WIRING_NAME } from "./storage.js";

/** A page of JSON each, in a partition of their own. */
export const PARKED_WIRING_ADDRESS = 0xe000;
const NOTE_ADDRESS = PARKED_WIRING_ADDRESS + PAGE_BYTES;
/** The start of `ota_0`. Each dictionary begins a page. */
const DICTIONARIES_ADDRESS = 0x190000;

/** Written last, so that it vouches for the rest. */
interface Note extends Pick<Holdings, "boardName" | "languages"> {
  dictionaryBytes: [Language, number][];
}

async function readJsonPage(flash: FlashChip, address: number): Promise<unknown> {
  const page = await flash.read(address, PAGE_BYTES);
  return parseJson(page.subarray(0, page.indexOf(ERASED)));
}

async function parkedHoldings(flash: FlashChip): Promise<Holdings | undefined> {
  const note = (await readJsonPage(flash, NOTE_ADDRESS)) as Note | undefined;
  if (!note?.dictionaryBytes) return undefined;
  const ownDictionaries: Holdings["ownDictionaries"] = {};
  let address = DICTIONARIES_ADDRESS;
  for (const [language, length] of note.dictionaryBytes) {
    ownDictionaries[language] = length
      ? openOwnDictionary(await flash.read(address, length))
      : null;
    address += roundUp(length, PAGE_BYTES);
  }
  return { boardName: note.boardName, languages: note.languages, ownDictionaries };
}

/** A whole Storage is never older than what is parked. */
export async function readHoldings(
  flash: FlashChip,
  files: StoredFiles,
  onOwnDictionary?: (language: Language) => void,
): Promise<Holdings> {
  const stored = await holdingsInStorage(files, onOwnDictionary);
  const parked = stored.isWhole ? undefined : await parkedHoldings(flash);
  const hasWiringFile = stored.isWhole && stored.boardName === "led";
  const wiring =
    stored.wiring ??
    (hasWiringFile ? undefined : ownWiringIn(await readJsonPage(flash, PARKED_WIRING_ADDRESS)));
  return { ...(parked ?? stored), wiring };
}

export async function park(flash: FlashChip, holdings: Holdings): Promise<void> {
  const { boardName, languages, ownDictionaries, wiring } = holdings;
  const note: Note = { boardName, languages, dictionaryBytes: [] };
  let address = DICTIONARIES_ADDRESS;
  for (const [language, bytes] of Object.entries(ownDictionaries)) {
    if (bytes) await writeIfChanged(flash, regionOf(address, bytes));
    note.dictionaryBytes.push([language, bytes?.length ?? 0]);
    address += roundUp(bytes?.length ?? 0, PAGE_BYTES);
  }
  const wiringText = wiring ? storedWiring(wiring) : "";
  await writeIfChanged(flash, regionOf(PARKED_WIRING_ADDRESS, bytesOf(wiringText)));
  await writeIfChanged(flash, regionOf(NOTE_ADDRESS, bytesOf(JSON.stringify(note))));
}

/** The dictionaries stay, which spares the next update from sending them. */
export async function unpark(flash: FlashChip, installed: StorageFile[]): Promise<void> {
  await writeIfChanged(flash, regionOf(NOTE_ADDRESS));
  // The touch board's firmware has no place for a wiring, so the copy waits for the other's.
  if (installed.some(({ name }) => name === WIRING_NAME)) {
    await writeIfChanged(flash, regionOf(PARKED_WIRING_ADDRESS));
  }
}
