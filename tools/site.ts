// The browser simulator and the installer as static files.

import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "rollup";
import {
  shippedDictionary,
  shippedDictionaryQuietly,
  shippedSpellingFile,
} from "../dict-build/shipped.js";
import { LANGUAGES } from "../firmware/core/language.js";
import { BOARD_NAMES, type BoardName, DEFAULT_BOARD_NAME } from "../hal/board-names.js";
import { DEFAULT_WIRING } from "../hal/led/wiring.js";
import { chooseFiles } from "../install/choose-files.js";
import { systemFiles } from "../install/storage.js";
import { packedRudeWords } from "../puzzles/rude-words.js";
import type { MachineFile } from "../sim/machine.js";
import { describeDevice } from "../fronts/site/describe-device.js";
import {
  DEVICE_FILE_NAME,
  deviceFileNameOf,
  dictionaryName,
  FIND_PAGE_NAME,
  type Release,
  rudeWordsName,
  spellingsName,
  WORDS_FILES,
  WORDS_PAGE_NAME,
  WORKER_FILE_NAME,
} from "../fronts/site/device-file.js";
import {
  INSTALLER_FILE_NAME,
  INSTALLER_FILES,
  INSTALLER_PAGE_NAME,
} from "../fronts/site/installer-file.js";
import { PACKAGE_ROOT, WEB_DIR } from "../host/paths.js";
import { describeOffer } from "./installer-page.js";
import { loadCatalogues, withNoScriptNotice } from "./locales.js";

const PAGE_NAMES = ["index.html", INSTALLER_PAGE_NAME, WORDS_PAGE_NAME, FIND_PAGE_NAME];
/** Their addresses are fixed: by the manifest, or by whoever has put the page on a home screen. */
const UNSTAMPED = ["manifest.json", "icon.png"];

/** The Storage of a handheld as shipped. */
export function shippedFiles(boardName?: BoardName): MachineFile[] {
  const dictionaries = LANGUAGES.map((language) => ({
    name: dictionaryName(language),
    data: () => shippedDictionaryQuietly(language),
  }));
  return [...dictionaries, ...systemFiles(DEFAULT_WIRING, boardName)];
}

/** All but the scripts and the dictionaries. The firmware must be built first. */
function writeSiteFiles(): void {
  writeFileSync(join(WEB_DIR, INSTALLER_FILE_NAME), describeOffer());
  for (const boardName of BOARD_NAMES) {
    const setup = { files: shippedFiles(boardName), wiring: DEFAULT_WIRING, boardName };
    const name = boardName === DEFAULT_BOARD_NAME ? DEVICE_FILE_NAME : deviceFileNameOf(boardName);
    writeFileSync(join(WEB_DIR, name), describeDevice(setup, true));
  }
  cpSync(join(PACKAGE_ROOT, "fronts", "site", "static"), WEB_DIR, { recursive: true });
  for (const path of PAGE_NAMES.map((name) => join(WEB_DIR, name))) {
    writeFileSync(path, withNoScriptNotice(readFileSync(path, "utf8")));
  }
  cpSync(join(PACKAGE_ROOT, "NOTICE.md"), join(WEB_DIR, "NOTICE.md"));
}

export const siteFiles = (): Plugin => ({
  name: "site-files",
  load: loadCatalogues,
  writeBundle: writeSiteFiles,
});

/** Names the release, after its files, in the pages' addresses and in the service worker. */
export function stampRelease(folder: string): void {
  const sha256 = (data: Buffer | string): Buffer => createHash("sha256").update(data).digest();
  const names = readdirSync(folder).filter(
    (name) => ![...PAGE_NAMES, WORKER_FILE_NAME].includes(name),
  );
  const hashes = names.map((name) => sha256(readFileSync(join(folder, name))).toString("base64"));
  const pages = PAGE_NAMES.map((name) =>
    readFileSync(join(folder, name), "utf8").replace(/\?release=\w+/g, ""),
  );
  const id = sha256(pages.join() + hashes.join()).toString("hex", 0, 6);
  const addressOf = (name: string): string =>
    names.includes(name) && !UNSTAMPED.includes(name) ? `${name}?release=${id}` : name;
  const files = names.flatMap((name, nth) =>
    [...INSTALLER_FILES, ...WORDS_FILES].includes(name)
      ? []
      : { address: addressOf(name), integrity: `sha256-${hashes[nth]}` },
  );
  const worker = readFileSync(join(folder, WORKER_FILE_NAME), "utf8").replace(
    /^const RELEASE.*\n/,
    "",
  );
  PAGE_NAMES.forEach((name, nth) =>
    writeFileSync(join(folder, name), pages[nth].replace(/(?<=(?:src|href)=")[^"]+/g, addressOf)),
  );
  writeFileSync(
    join(folder, WORKER_FILE_NAME),
    `const RELEASE = ${JSON.stringify({ id, files } satisfies Release)};\n${worker}`,
  );
}

/** Adds the dictionaries, and Espruino if its folder is named. */
export function completeSite(
  folder = WEB_DIR,
  espruinoFolder = process.env.BOGGLE_SITE_ESPRUINO,
): void {
  writeFileSync(join(folder, INSTALLER_FILE_NAME), describeOffer(espruinoFolder));
  for (const language of LANGUAGES) {
    writeFileSync(join(folder, dictionaryName(language)), shippedDictionary(language));
    writeFileSync(join(folder, spellingsName(language)), shippedSpellingFile(language));
    writeFileSync(join(folder, rudeWordsName(language)), packedRudeWords(language));
  }
  stampRelease(folder);
}

function finish(): void {
  // This throws unless the dictionaries fit Storage together with the firmware.
  for (const board of BOARD_NAMES) chooseFiles({ board });
  completeSite();
}

export const release = (): Plugin => ({ name: "release", writeBundle: finish });
