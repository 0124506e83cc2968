// The wiring that `--wiring` once put in a board's Storage, carried through an install.

import { compileWiring } from "../../hal/led/wiring-config.js";
import { type Wiring, DEFAULT_WIRING } from "../../hal/led/wiring.js";
import {
  ERASED,
  HEADER_BYTES,
  PAGE_BYTES,
  roundUp,
  STORAGE_ADDRESS,
  STORAGE_BYTES,
  WORD_BYTES,
} from "../image.js";
import { bytesOf } from "../storage-file.js";
import type { FlashChip, Region } from "./flash-chip.js";

export const WIRING_NAME = "board.json";

/**
 * A partition that Espruino leaves free. A copy waits there while Storage is rewritten, so that an
 * install which is cut off can be completed from any browser.
 */
export const SPARE_ADDRESS = 0xe000;
const SPARE_BYTES = 2 * PAGE_BYTES;

/** The rest of a header's first word is flags. */
const LENGTH_MASK = 0xffffff;

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
const storedText = (wiring: Wiring): string => JSON.stringify(compileWiring(wiring));

/** Null for a file that was cut short, or is another program's. */
function parseStored(bytes: Uint8Array): Wiring | null {
  try {
    const stored = JSON.parse(textOf(bytes)) as Wiring;
    compileWiring(stored);
    return { ...DEFAULT_WIRING, ...stored };
  } catch {
    return null;
  }
}

/** Follows the chain of headers. A deleted file has lost its name. */
async function wiringInStorage(flash: FlashChip): Promise<Wiring | null> {
  const end = STORAGE_ADDRESS + STORAGE_BYTES;
  for (let address = STORAGE_ADDRESS; address + HEADER_BYTES <= end;) {
    const header = await flash.read(address, HEADER_BYTES);
    const length = new DataView(header.buffer, header.byteOffset).getUint32(0, true) & LENGTH_MASK;
    address += HEADER_BYTES;
    if (!length || address + length > end) break;
    const [name] = textOf(header.subarray(WORD_BYTES)).split("\0");
    if (name === WIRING_NAME && length < SPARE_BYTES) {
      return parseStored(await flash.read(address, length));
    }
    address += roundUp(length, WORD_BYTES);
  }
  return null;
}

async function spareWiring(flash: FlashChip): Promise<Wiring | null> {
  const spare = await flash.read(SPARE_ADDRESS, SPARE_BYTES);
  return parseStored(spare.subarray(0, spare.indexOf(ERASED)));
}

/** Null if it has none, or the default one. */
export async function ownWiringOn(flash: FlashChip): Promise<Wiring | null> {
  const wiring = (await wiringInStorage(flash)) ?? (await spareWiring(flash));
  return wiring && storedText(wiring) !== storedText(DEFAULT_WIRING) ? wiring : null;
}

/** Erased, for no wiring. */
export function spareRegion(wiring: Wiring | null): Region {
  const data = new Uint8Array(SPARE_BYTES).fill(ERASED);
  if (wiring) data.set(bytesOf(storedText(wiring)));
  return { address: SPARE_ADDRESS, data };
}
