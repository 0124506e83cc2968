// A board's whole flash: Espruino's three files, NVS with Bluetooth off, and our Storage.

import { INSTALL_ESPRUINO } from "./espruino-version.js";
import { ERASED, STORAGE_ADDRESS, STORAGE_BYTES } from "./image.js";
import { NVS_ADDRESS, NVS_BYTES, nvsWithBluetoothOff } from "./nvs.js";
import type { StorageFile } from "./storage-file.js";

export const FLASH_BYTES = 0x400000;

export type EspruinoPart = "bootloader" | "partitions" | "application";

export type EspruinoFiles = Record<EspruinoPart, StorageFile>;

export const ESPRUINO_PARTS: Record<
  EspruinoPart,
  { usualName: string; names: RegExp; address: number; mostBytes: number }
> = {
  bootloader: {
    usualName: "bootloader.bin",
    names: /^bootloader\.bin$/i,
    address: 0x1000,
    mostBytes: 0x7000,
  },
  partitions: {
    usualName: "partitions_espruino.bin",
    names: /^partitions_espruino\.bin$/i,
    address: 0x8000,
    mostBytes: 0x1000,
  },
  application: {
    usualName: "espruino_esp32.bin",
    names: /^espruino_.*esp32\.bin$/i,
    address: 0x10000,
    mostBytes: 0x180000,
  },
};

/** The set-up pages and the saves lie between here and Storage. */
export const ESPRUINO_END =
  ESPRUINO_PARTS.application.address + ESPRUINO_PARTS.application.mostBytes;

/** Each follows the file's name. */
export const FILE_FAULTS = {
  noImage: "is no ESP32 image",
  cutShort: "is cut short",
  otherChip: "is for another chip than the classic ESP32",
  otherLayout: "lays out the flash as Espruino did before 2v26, or is no partition table",
  otherProgram: "is not Espruino",
  tooLarge: "is too large for its place in the flash",
};

export type FileFault = keyof typeof FILE_FAULTS;

const IMAGE_MAGIC = 0xe9;
const IMAGE_HEADER_BYTES = 24;
const CHIP_ID_OFFSET = 12;
const PARTITION_MAGIC = 0x50aa;
const PARTITION_ENTRY_BYTES = 32;

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** Where an image's segments end, each an address and a length before its data. */
export function segmentsEnd(bytes: Uint8Array): number {
  let end = IMAGE_HEADER_BYTES;
  for (let segment = 0; segment < bytes[1] && end < bytes.length; segment++) {
    end += 8 + (end + 8 <= bytes.length ? viewOf(bytes).getUint32(end + 4, true) : 0);
  }
  return end;
}

function imageFault(bytes: Uint8Array): FileFault | null {
  if (bytes[0] !== IMAGE_MAGIC) return "noImage";
  // A checksum follows the segments.
  if (segmentsEnd(bytes) >= bytes.length) return "cutShort";
  return viewOf(bytes).getUint16(CHIP_ID_OFFSET, true) ? "otherChip" : null;
}

function partitionsFault(bytes: Uint8Array): FileFault | null {
  const areas: string[] = [];
  for (let at = 0; at + PARTITION_ENTRY_BYTES <= bytes.length; at += PARTITION_ENTRY_BYTES) {
    const entry = viewOf(bytes.subarray(at));
    if (entry.getUint16(0, true) !== PARTITION_MAGIC) break;
    areas.push(`${entry.getUint32(4, true)}+${entry.getUint32(8, true)}`);
  }
  const needed = [`${NVS_ADDRESS}+${NVS_BYTES}`, `${STORAGE_ADDRESS}+${STORAGE_BYTES}`];
  return needed.every((area) => areas.includes(area)) ? null : "otherLayout";
}

/** Undefined if the file is not Espruino. */
export function espruinoVersionIn({ data }: StorageFile): string | undefined {
  return /Espruino (\d+v\d+(?:\.\d+)?)/.exec(new TextDecoder("latin1").decode(data))?.[1];
}

export function faultIn(part: EspruinoPart, file: StorageFile): FileFault | null {
  if (file.data.length > ESPRUINO_PARTS[part].mostBytes) return "tooLarge";
  if (part === "partitions") return partitionsFault(file.data);
  const isOtherProgram = part === "application" && !espruinoVersionIn(file);
  return imageFault(file.data) ?? (isOtherProgram ? "otherProgram" : null);
}

/** To be written at 0. It blanks the saves. */
export function buildWholeFlash(espruino: EspruinoFiles, storage: Uint8Array): Uint8Array {
  const flash = new Uint8Array(FLASH_BYTES).fill(ERASED);
  for (const [part, file] of Object.entries(espruino) as [EspruinoPart, StorageFile][]) {
    const fault = faultIn(part, file);
    if (fault) throw new Error(`${file.name} ${FILE_FAULTS[fault]}. ${INSTALL_ESPRUINO}`);
    flash.set(file.data, ESPRUINO_PARTS[part].address);
  }
  flash.set(nvsWithBluetoothOff(), NVS_ADDRESS);
  flash.set(storage, STORAGE_ADDRESS);
  return flash;
}
