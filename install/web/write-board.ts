// Writes what `boggle image --espruino` would, in an order that is safe to cut off at any step.
// The saves and the set-up pages are never touched.

import { compareVersion } from "../espruino-version.js";
import { type FlashChip, type OnShare, regionOf, writeIfChanged } from "../flash-chip.js";
import type { Holdings } from "../holdings.js";
import { buildImage, PAGE_BYTES, STORAGE_ADDRESS } from "../image.js";
import { NVS_ADDRESS, nvsWithBluetoothOff } from "../nvs.js";
import { park, PARKED_WIRING_ADDRESS, readHoldings, unpark } from "../parking.js";
import type { StorageFile } from "../storage-file.js";
import { ESPRUINO_PARTS, type EspruinoFiles } from "../whole-flash.js";
import { espruinoVersionOn } from "./espruino-on-board.js";
import { Problem } from "./problem.js";
import { filesInFlash } from "./stored-files.js";

export type WriteStage = "reading" | "espruino" | "game";

export interface WriteOptions {
  /** Unless given, the board must have Espruino already. */
  espruino?: EspruinoFiles;
  allowsAnyVersion?: boolean;
  /** If it throws, nothing is written. */
  filesFor: (holdings: Holdings) => Promise<StorageFile[]>;
  onProgress: (stage: WriteStage, share: number) => void;
}

async function requireOwnEspruino(flash: FlashChip, options: WriteOptions): Promise<void> {
  const version = await espruinoVersionOn(flash, (share) => options.onProgress("reading", share));
  if (version && (options.allowsAnyVersion || compareVersion(version) === "wanted")) return;
  throw new Problem("needsEspruino", { version });
}

async function writeEspruino(
  flash: FlashChip,
  espruino: EspruinoFiles,
  onShare: OnShare,
): Promise<void> {
  onShare(0);
  for (const part of ["bootloader", "partitions", "application"] as const) {
    const { address, mostBytes } = ESPRUINO_PARTS[part];
    const region = regionOf(address, espruino[part].data, mostBytes);
    await writeIfChanged(flash, region, part === "application" ? onShare : undefined);
  }
}

/** The first page is blank until last, so that a board which is cut off starts no mix of two games. */
async function writeStorage(flash: FlashChip, image: Uint8Array, onShare: OnShare): Promise<void> {
  const address = STORAGE_ADDRESS;
  await writeIfChanged(flash, regionOf(address));
  await flash.write({ address: address + PAGE_BYTES, data: image.subarray(PAGE_BYTES) }, onShare);
  await flash.write({ address, data: image.subarray(0, PAGE_BYTES) });
}

export async function writeBoard(flash: FlashChip, options: WriteOptions): Promise<void> {
  const { espruino, onProgress } = options;
  onProgress("reading", 0);
  if (!espruino) await requireOwnEspruino(flash, options);
  const holdings = await readHoldings(flash, await filesInFlash(flash));
  const files = await options.filesFor(holdings);
  const image = buildImage(files);
  const isUpToDate = await flash.holds({ address: STORAGE_ADDRESS, data: image });

  if (!isUpToDate) await park(flash, holdings);
  if (espruino) await writeEspruino(flash, espruino, (share) => onProgress("espruino", share));
  onProgress("game", 0);
  // This also blanks the OTA record after NVS, where another program may have named itself to boot.
  const nvs = regionOf(NVS_ADDRESS, nvsWithBluetoothOff(), PARKED_WIRING_ADDRESS - NVS_ADDRESS);
  await writeIfChanged(flash, nvs);
  if (!isUpToDate) await writeStorage(flash, image, (share) => onProgress("game", share));
  await unpark(flash, files);
}
