// Writes what `boggle image --espruino` would, in an order that is safe to cut off at any step.
// Between Espruino's end and Storage nothing is touched: the saves and the set-up pages lie there.

import { type Wiring, DEFAULT_WIRING } from "../../hal/led/wiring.js";
import { compareVersion } from "../espruino-version.js";
import { buildImage, ERASED, PAGE_BYTES, STORAGE_ADDRESS } from "../image.js";
import { NVS_ADDRESS, nvsWithBluetoothOff } from "../nvs.js";
import type { StorageFile } from "../storage-file.js";
import { ESPRUINO_PARTS, type EspruinoFiles } from "../whole-flash.js";
import { espruinoVersionOn } from "./espruino-on-board.js";
import type { FlashChip, OnShare, Region } from "./flash-chip.js";
import { ownWiringOn, SPARE_ADDRESS, spareRegion, WIRING_NAME } from "./kept-wiring.js";
import { Problem } from "./problem.js";

export type WriteStage = "reading" | "espruino" | "game";

export interface WriteOptions {
  /** Unless given, the board must have Espruino already. */
  espruino?: EspruinoFiles;
  allowsAnyVersion?: boolean;
  filesFor: (wiring: Wiring) => StorageFile[];
  onProgress: (stage: WriteStage, share: number) => void;
}

/** `content`, and erased flash up to `sizeBytes`. */
function regionOf(address: number, sizeBytes: number, content: ArrayLike<number> = []): Region {
  const data = new Uint8Array(sizeBytes).fill(ERASED);
  data.set(content);
  return { address, data };
}

async function update(flash: FlashChip, region: Region, onShare?: OnShare): Promise<void> {
  if (!(await flash.holds(region))) await flash.write(region, onShare);
}

async function requireOwnEspruino(flash: FlashChip, options: WriteOptions): Promise<void> {
  const version = await espruinoVersionOn(flash, (share) => options.onProgress("reading", share));
  if (version && (options.allowsAnyVersion || compareVersion(version) !== "older")) return;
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
    const region = regionOf(address, mostBytes, espruino[part].data);
    await update(flash, region, part === "application" ? onShare : undefined);
  }
}

/** The first page is blank until last, so that a board which is cut off starts no mix of two games. */
async function writeStorage(flash: FlashChip, image: Uint8Array, onShare: OnShare): Promise<void> {
  const address = STORAGE_ADDRESS;
  if (await flash.holds({ address, data: image })) return;
  await update(flash, regionOf(address, PAGE_BYTES));
  await flash.write({ address: address + PAGE_BYTES, data: image.subarray(PAGE_BYTES) }, onShare);
  await flash.write({ address, data: image.subarray(0, PAGE_BYTES) });
}

export async function writeBoard(
  flash: FlashChip,
  options: WriteOptions,
): Promise<{ keptWiring: boolean }> {
  const { espruino, onProgress } = options;
  onProgress("reading", 0);
  if (!espruino) await requireOwnEspruino(flash, options);
  const wiring = await ownWiringOn(flash);
  const files = options.filesFor(wiring ?? DEFAULT_WIRING);
  const image = buildImage(files);

  await update(flash, spareRegion(wiring));
  if (espruino) await writeEspruino(flash, espruino, (share) => onProgress("espruino", share));
  onProgress("game", 0);
  // This also blanks the OTA record after NVS, where another program may have named itself to boot.
  await update(flash, regionOf(NVS_ADDRESS, SPARE_ADDRESS - NVS_ADDRESS, nvsWithBluetoothOff()));
  await writeStorage(flash, image, (share) => onProgress("game", share));

  // The wrong board's firmware has no place for a wiring, so the copy waits for the right one.
  const takesWiring = files.some(({ name }) => name === WIRING_NAME);
  if (takesWiring) await update(flash, spareRegion(null));
  return { keptWiring: takesWiring && wiring !== null };
}
