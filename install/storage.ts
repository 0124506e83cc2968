// Which files a handheld's Storage holds, and in what order.

import { type Language, LANGUAGES } from "../firmware/core/language.js";
import { type BoardName, DEFAULT_BOARD_NAME } from "../hal/board-names.js";
import { compileWiring } from "../hal/led/wiring-config.js";
import { type Wiring } from "../hal/led/wiring.js";
import { crc32 } from "../host/crc32.js";
import { inOrder } from "../host/languages.js";
import { Failure } from "./failure.js";
import { readFirmware } from "./firmware.js";
import { ERASED, HEADER_BYTES, PAGE_BYTES, roundUp, STORAGE_BYTES, storedBytes } from "./image.js";
import { bytesOf, type StorageFile } from "./storage-file.js";

/** Packed dictionaries, by language. */
export type Dictionaries = Partial<Record<Language, Uint8Array>>;

export interface Installation {
  dictionaries: Dictionaries;
  /** The LED handheld's wiring. A ready-made board ignores it. */
  wiring: Wiring;
  /** "led" unless given. */
  boardName?: BoardName;
  /** The built firmware, unless given. */
  firmware?: StorageFile[];
}

/** JSON: the CRC-32 of every other file, by name. It is the last file, and is written last. */
export const MANIFEST_NAME = "manifest";

/** Only the LED handheld has one. */
export const WIRING_NAME = "board.json";

/** Unlike `.bootcde`, it survives turning a radio off, and `reset()` does not run it. */
export const LOADER_NAME = ".bootPowerOn";

export const CLOSE_TELNET = `require("TelnetServer").setOptions({mode:"off"})`;

// A manifest that was cut short does not parse. `start` names the program to run. Espruino starts
// its access point after the boot code has run, hence the timer.
const LOADER =
  `${CLOSE_TELNET};if(require("Storage").readJSON("${MANIFEST_NAME}",true))` +
  `eval(require("Storage").read(eval(require("Storage").read("start"))));` +
  `else{console.log("Boggle: the install is incomplete. Run boggle flash again.");` +
  `setTimeout(function(){require("Wifi").stopAP();NRF.sleep()},1)}`;

const count = (bytes: number): string => bytes.toLocaleString("en");

function jsonFile(name: string, value: unknown): StorageFile {
  return { name, data: bytesOf(JSON.stringify(value)) };
}

function withManifest(files: StorageFile[]): StorageFile[] {
  const crcs = Object.fromEntries(files.map(({ name, data }) => [name, crc32(data)]));
  return [...files, jsonFile(MANIFEST_NAME, crcs)];
}

/** The wiring follows the code, so that a change to it moves nothing but the manifest. */
function programFiles(
  wiring: Wiring,
  boardName = DEFAULT_BOARD_NAME,
  firmware = readFirmware(boardName),
): StorageFile[] {
  const loader = { name: LOADER_NAME, data: bytesOf(LOADER) };
  // Without this Espruino opens an access point, or joins the network that was last saved.
  const noNetwork = jsonFile(".wificfg", { mode: 0 });
  const wiringFiles = boardName === "led" ? [jsonFile(WIRING_NAME, compileWiring(wiring))] : [];
  return [loader, noNetwork, ...firmware, ...wiringFiles];
}

function dictionaryFiles(dictionaries: Dictionaries): StorageFile[] {
  return inOrder(Object.keys(dictionaries)).flatMap((language) => {
    const data = dictionaries[language];
    return data ? [{ name: `${language}.dict`, data }] : [];
  });
}

/** Such as `fr.text` and `fr.grids`, without `fr.dict`. English's texts serve any language. */
function isIdle({ name }: StorageFile, dictionaries: Dictionaries): boolean {
  const [code] = name.split(".");
  return LANGUAGES.includes(code) && !dictionaries[code] && name !== "en.text";
}

/**
 * Fills the last page, so that no page holds both words and code. The filler is a live file:
 * a deleted one would invite Espruino to compact Storage.
 */
function paddedToPage(files: StorageFile[]): StorageFile[] {
  const usedBytes = storedBytes(files);
  if (usedBytes % PAGE_BYTES === 0) return files;
  const dataOffset = usedBytes + HEADER_BYTES;
  const length = roundUp(dataOffset + 1, PAGE_BYTES) - dataOffset;
  return [...files, { name: "padding", data: new Uint8Array(length).fill(ERASED) }];
}

function describeSizes(files: StorageFile[]): string {
  return files.map(({ name, data }) => `${name} ${count(data.length)}`).join(", ");
}

/** Everything but the dictionaries: the loader, the firmware, the wiring and their manifest. */
export function systemFiles(wiring: Wiring, boardName?: BoardName): StorageFile[] {
  return withManifest(programFiles(wiring, boardName));
}

/** All of Storage in order: the dictionaries, then the system from a page boundary. */
export function storageFiles(installation: Installation): StorageFile[] {
  const { dictionaries, wiring, boardName, firmware } = installation;
  const words = dictionaryFiles(dictionaries);
  const padded = paddedToPage(words);
  const program = programFiles(wiring, boardName, firmware);
  const files = withManifest([...padded, ...program.filter((file) => !isIdle(file, dictionaries))]);
  const neededBytes = storedBytes(files);
  if (neededBytes <= STORAGE_BYTES) return files;
  throw new Failure(
    "noRoom",
    `This needs ${count(neededBytes)} bytes of Storage, ${count(neededBytes - STORAGE_BYTES)} more ` +
      `than the board's ${count(STORAGE_BYTES)}: ${describeSizes(words)}, ` +
      `firmware ${count(storedBytes(files.slice(padded.length)))}, and the rest alignment. ` +
      `Install fewer languages with --lang, or pack a shorter list.`,
  );
}
