// The files in a board's Storage, found without Espruino's help.

import type { FlashChip } from "../flash-chip.js";
import type { StoredFiles } from "../holdings.js";
import { HEADER_BYTES, roundUp, STORAGE_ADDRESS, STORAGE_BYTES, WORD_BYTES } from "../image.js";

/** The rest of a header's first word is flags. */
const LENGTH_MASK = 0xffffff;

/** Follows the chain of headers. A deleted file has lost its name. */
export async function filesInFlash(flash: FlashChip): Promise<StoredFiles> {
  const places = new Map<string, { address: number; length: number }>();
  const end = STORAGE_ADDRESS + STORAGE_BYTES;
  for (let address = STORAGE_ADDRESS; address + HEADER_BYTES <= end;) {
    const header = await flash.read(address, HEADER_BYTES);
    const length = new DataView(header.buffer, header.byteOffset).getUint32(0, true) & LENGTH_MASK;
    address += HEADER_BYTES;
    if (!length || address + length > end) break;
    const [name] = new TextDecoder().decode(header.subarray(WORD_BYTES)).split("\0");
    places.set(name, { address, length });
    address += roundUp(length, WORD_BYTES);
  }
  return async (name, mostBytes = Infinity) => {
    const place = places.get(name);
    return place && flash.read(place.address, Math.min(place.length, mostBytes));
  };
}
