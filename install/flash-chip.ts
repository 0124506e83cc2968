// A board's flash, whether its bootloader or its console gives access to it.

import { ERASED, PAGE_BYTES, roundUp } from "./image.js";

/** From 0 to 1. */
export type OnShare = (share: number) => void;

export interface Region {
  address: number;
  data: Uint8Array;
}

/** No program runs on the board meanwhile. Every transfer is verified. */
export interface FlashChip {
  read(address: number, length: number, onShare?: OnShare): Promise<Uint8Array>;
  /** These two take whole pages. */
  holds(region: Region): Promise<boolean>;
  write(region: Region, onShare?: OnShare): Promise<void>;
}

/** `content`, and erased flash up to `sizeBytes`: by default, to the end of its last page. */
export function regionOf(
  address: number,
  content: ArrayLike<number> = [],
  sizeBytes = roundUp(content.length || 1, PAGE_BYTES),
): Region {
  const data = new Uint8Array(sizeBytes).fill(ERASED);
  data.set(content);
  return { address, data };
}

export async function writeIfChanged(
  flash: FlashChip,
  region: Region,
  onShare?: OnShare,
): Promise<void> {
  if (!(await flash.holds(region))) await flash.write(region, onShare);
}
