// The erases and writes that turn what a board holds into an image.

import { crc32 } from "../host/crc32.js";
import { buildImage, ERASED, PAGE_BYTES, STORAGE_BYTES, storedBytes } from "./image.js";
import type { StorageFile } from "./storage-file.js";

export const PAGE_COUNT = STORAGE_BYTES / PAGE_BYTES;

/** In base64, with its command, this stays under the 3,072 bytes at which the board asks to pause. */
const CHUNK_BYTES = PAGE_BYTES / 2;

const BLANK_PAGE_CRC = crc32(new Uint8Array(PAGE_BYTES).fill(ERASED));

export interface Chunk {
  /** From the start of Storage. */
  offset: number;
  data: Uint8Array;
}

/**
 * At power-on Espruino wipes a Storage whose chain of headers ends in anything but erased flash.
 * Erasing from the back and then writing from the front keeps the chain ending well throughout,
 * so that what has been sent survives a power cut.
 */
export interface FlashPlan {
  erasedPages: number[];
  body: Chunk[];
  /** The last file, which vouches for the others. */
  seal: Chunk[];
}

/** Erased flash at the end of a chunk is left out. */
export function chunksOf(image: Uint8Array, start: number, end: number): Chunk[] {
  const chunks: Chunk[] = [];
  for (let offset = start; offset < end; offset += CHUNK_BYTES) {
    const data = image.subarray(offset, Math.min(offset + CHUNK_BYTES, end));
    const length = data.findLastIndex((byte) => byte !== ERASED) + 1;
    if (length) chunks.push({ offset, data: data.subarray(0, length) });
  }
  return chunks;
}

/** `pageCrcs` are the board's. Null if it already holds exactly these files. */
export function planFlash(files: StorageFile[], pageCrcs: number[]): FlashPlan | null {
  const image = buildImage(files);
  const sealStart = storedBytes(files.slice(0, -1));
  const sealEnd = storedBytes(files);
  const pages = pageCrcs.map((crc, index) => {
    const start = index * PAGE_BYTES;
    const end = start + PAGE_BYTES;
    return {
      index,
      isBlank: crc === BLANK_PAGE_CRC,
      differs: crc !== crc32(image.subarray(start, end)),
      holdsSeal: start < sealEnd && end > sealStart,
      body: chunksOf(image, start, Math.min(end, sealStart)),
    };
  });
  if (!pages.some(({ differs }) => differs)) return null;
  // The old seal is broken first, so its pages are rewritten even if they match now.
  const rewritten = pages.filter(({ differs, holdsSeal }) => differs || holdsSeal);
  return {
    erasedPages: rewritten.flatMap(({ index, isBlank }) => (isBlank ? [] : [index])).reverse(),
    body: rewritten.flatMap(({ body }) => body),
    seal: chunksOf(image, sealStart, sealEnd),
  };
}
