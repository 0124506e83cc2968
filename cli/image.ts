// `boggle image`: the board's whole Storage, with Espruino if asked, as files for esptool.

import { extname } from "node:path";
import { writeUserFile } from "../host/files.js";
import { printable } from "../host/printable.js";
import { chooseFiles, type InstallOptions } from "../install/choose-files.js";
import { readEspruinoFolder } from "../install/espruino-folder.js";
import { compareVersion, versionWarning } from "../install/espruino-version.js";
import type { Region } from "../install/flash-chip.js";
import { buildImage, STORAGE_ADDRESS, STORAGE_BYTES, storedBytes } from "../install/image.js";
import {
  buildWholeFlash,
  ESPRUINO_END,
  type EspruinoFiles,
  espruinoVersionIn,
} from "../install/whole-flash.js";
import { say } from "./dialogue.js";
import { refuseToOverwrite } from "./outputs.js";

export interface ImageOptions extends InstallOptions {
  output: string;
  /** The folder of Espruino's three files. */
  espruino?: string;
  erase?: boolean;
  anyVersion?: boolean;
}

interface Image extends Region {
  path: string;
}

/** Double quotes are the ones that every shell knows. */
function quoted(path: string): string {
  return /^[\w./:-]+$/.test(path) ? path : `"${path}"`;
}

function checkVersion({ application }: EspruinoFiles, allowsAny?: boolean): void {
  const version = espruinoVersionIn(application) ?? "";
  const warning = versionWarning(version);
  if (compareVersion(version) === "newer" && !allowsAny) {
    throw new Error(`${warning} To try it all the same, add --any-version.`);
  }
  if (warning) say(`Warning: ${warning}`);
}

function imagesOf(storage: Uint8Array, options: ImageOptions, espruino?: EspruinoFiles): Image[] {
  const { output, erase, anyVersion } = options;
  if (!espruino) return [{ path: output, address: STORAGE_ADDRESS, data: storage }];
  const flash = buildWholeFlash(espruino, storage);
  checkVersion(espruino, anyVersion);
  if (erase) return [{ path: output, address: 0, data: flash }];
  // The set-up pages and the saves lie in the gap.
  const extension = extname(output);
  const gamePath = `${output.slice(0, output.length - extension.length)}-game${extension}`;
  return [
    { path: output, address: 0, data: flash.subarray(0, ESPRUINO_END) },
    { path: gamePath, address: STORAGE_ADDRESS, data: storage },
  ];
}

export function runImage(options: ImageOptions): void {
  const { dict, wiring, erase } = options;
  if (erase && options.espruino === undefined) {
    throw new Error("--erase makes an image of the whole flash, so it needs --espruino.");
  }
  const espruino =
    options.espruino === undefined ? undefined : readEspruinoFolder(options.espruino);
  const files = chooseFiles(options);
  const images = imagesOf(buildImage(files), options, espruino);
  const inputs = [dict, wiring, ...Object.values(espruino ?? {}).map(({ name }) => name)];
  for (const { path } of images) refuseToOverwrite(path, inputs);
  for (const { path, data } of images) writeUserFile(path, data);

  const freeBytes = (STORAGE_BYTES - storedBytes(files)).toLocaleString("en");
  const paths = images.map(({ path }) => path).join(" and ");
  say(`Wrote ${paths}: ${files.length} files, ${freeBytes} bytes of Storage free.`);
  if (erase) {
    say("It is the whole flash, so writing it ERASES THE SAVES and the self-test's results.");
    say("To update a handheld and keep them, leave out --erase.");
  } else {
    say("The board keeps its saves and its wiring. An image cannot see its kind, its languages");
    say("or a dictionary of its own, and replaces them: to keep those, use boggle flash.");
  }
  say("To write it to the board:");
  const pairs = images.map(
    ({ address, path }) => `0x${address.toString(16)} ${quoted(printable(path))}`,
  );
  process.stdout.write(`esptool --chip esp32 --baud 921600 write-flash ${pairs.join(" ")}\n`);
}
