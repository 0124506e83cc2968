// The site's installer: its script, and the firmware that it offers.

import { join } from "node:path";
import type { Plugin } from "rollup";
import { LANGUAGES } from "../firmware/core/language.js";
import { BOARD_NAMES } from "../hal/board-names.js";
import { DIST_DIR, PACKAGE_ROOT } from "../host/paths.js";
import { readEspruinoFolder } from "../install/espruino-folder.js";
import { versionWarning } from "../install/espruino-version.js";
import { readFirmware } from "../install/firmware.js";
import type { StorageFile } from "../install/storage-file.js";
import { buildWholeFlash, espruinoVersionIn } from "../install/whole-flash.js";
import type { EncodedFile, InstallerFile, OfferedBoard } from "../fronts/site/installer-file.js";
import { loadCatalogues } from "./locales.js";

const FIRMWARE_READER = join(DIST_DIR, "install", "firmware.js");
/** Espressif's own build for browsers, which has the chips' stubs inside it. */
const ESPTOOL = join(PACKAGE_ROOT, "node_modules", "esptool-js", "bundle.js");

export function forTheBrowser(): Plugin {
  return {
    name: "for-the-browser",
    resolveId: (name) => (name === "esptool-js" ? ESPTOOL : null),
    // `storageFiles` reads the disk only when it is given no firmware, and the page always gives it.
    load: (path) =>
      path === FIRMWARE_READER ? "export const readFirmware = null;" : loadCatalogues(path),
  };
}

function encoded({ name, data }: StorageFile): EncodedFile {
  return { name, base64: Buffer.from(data).toString("base64") };
}

function offeredBoards(): OfferedBoard[] {
  return BOARD_NAMES.map((boardName) => ({
    boardName,
    firmware: readFirmware(boardName).map(encoded),
  }));
}

/** Refuses what `boggle image --espruino` does, and a version that would fail every board's check. */
function suppliedEspruino(folder: string): InstallerFile["espruino"] {
  const espruino = readEspruinoFolder(folder);
  buildWholeFlash(espruino, new Uint8Array());
  const version = espruinoVersionIn(espruino.application) ?? "";
  const warning = versionWarning(version);
  if (warning) throw new Error(`${folder}: ${warning}`);
  // Their own names are paths on the builder's disk.
  return {
    bootloader: encoded({ ...espruino.bootloader, name: "bootloader" }),
    partitions: encoded({ ...espruino.partitions, name: "partitions" }),
    application: encoded({ ...espruino.application, name: "application" }),
  };
}

/** The text of install.json. */
export function describeOffer(espruinoFolder?: string): string {
  const espruino = espruinoFolder ? suppliedEspruino(espruinoFolder) : undefined;
  const offer: InstallerFile = { boards: offeredBoards(), languages: LANGUAGES, espruino };
  return JSON.stringify(offer);
}
