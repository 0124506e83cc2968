// Espruino as espruino.com offers it: three loose files, a .tgz of their folder, or a release's
// .zip, which has that folder among every other board's.

import { compareVersion } from "../espruino-version.js";
import type { StorageFile } from "../storage-file.js";
import {
  ESPRUINO_PARTS,
  type EspruinoFiles,
  type EspruinoPart,
  espruinoVersionIn,
  faultIn,
} from "../whole-flash.js";
import { filesIn } from "./archives.js";
import { digestOf } from "./image-digest.js";
import { Problem } from "./problem.js";

export type SomeEspruinoFiles = Partial<EspruinoFiles>;

const PARTS = Object.keys(ESPRUINO_PARTS) as EspruinoPart[];

const folderOf = (path: string): string => path.replace(/[^/\\]*$/, "");

function partAt(path: string): EspruinoPart | undefined {
  // A browser saves a second download as "bootloader (1).bin".
  const name = path.slice(folderOf(path).length).replace(/ ?\(\d+\)(?=\.bin$)/i, "");
  return PARTS.find((part) => ESPRUINO_PARTS[part].names.test(name));
}

/** Other chips have a bootloader.bin too, but only the classic ESP32 has this partition file. */
function classicFolder(files: StorageFile[]): StorageFile[] {
  const folders = files
    .filter(({ name }) => partAt(name) === "partitions")
    .map(({ name }) => folderOf(name));
  return files.filter(({ name }) => folders.includes(folderOf(name)));
}

async function partsIn(file: File): Promise<StorageFile[]> {
  const found = await filesIn(file, (path) => partAt(path) !== undefined);
  const parts = partAt(file.name) ? found : classicFolder(found);
  if (!parts.length) throw new Problem("noEspruinoIn", { fileName: file.name });
  return parts;
}

function requireSound(part: EspruinoPart, file: StorageFile): void {
  const isDamaged = (): boolean => part !== "partitions" && digestOf(file.data) === "wrong";
  const fault = faultIn(part, file) ?? (isDamaged() ? "damaged" : null);
  if (fault) throw new Problem("badFile", { fileName: file.name, fault });
}

/** Whichever parts these files hold, each checked. Files that came along with them are ignored. */
export async function readDownloads(downloads: File[]): Promise<SomeEspruinoFiles> {
  const files: StorageFile[] = [];
  const strayProblems: unknown[] = [];
  for (const download of downloads) {
    try {
      files.push(...(await partsIn(download)));
    } catch (problem) {
      if (partAt(download.name)) throw problem;
      strayProblems.push(problem);
    }
  }
  if (!files.length) throw strayProblems[0];
  const espruino: SomeEspruinoFiles = {};
  for (const part of PARTS) {
    const found = files.filter(({ name }) => partAt(name) === part);
    if (found.length > 1) {
      throw new Problem("rivalFiles", { fileNames: found.slice(0, 2).map(({ name }) => name) });
    }
    if (found.length) requireSound(part, (espruino[part] = found[0]));
  }
  return espruino;
}

export function requireEspruino(
  files: SomeEspruinoFiles,
  allowsAnyVersion: boolean,
): EspruinoFiles {
  const { bootloader, partitions, application } = files;
  const version = application && espruinoVersionIn(application);
  if (version && !allowsAnyVersion && compareVersion(version) !== "wanted") {
    throw new Problem("otherEspruino", { version });
  }
  if (bootloader && partitions && application) return { bootloader, partitions, application };
  const missing = PARTS.filter((part) => !files[part]);
  throw new Problem("missingFiles", {
    fileNames: missing.map((part) => ESPRUINO_PARTS[part].usualName),
  });
}
