// Whether a board has Espruino already.

import { ESPRUINO_PARTS, espruinoVersionIn, faultIn } from "../whole-flash.js";
import type { FlashChip, OnShare } from "../flash-chip.js";
import { digestOf, imageBytes } from "./image-digest.js";

const PIECE_BYTES = 0x8000;

/** Null unless it is whole. Its length comes to light segment by segment. */
async function readImage(
  flash: FlashChip,
  part: "bootloader" | "application",
  onShare?: OnShare,
): Promise<Uint8Array | null> {
  const { address, mostBytes } = ESPRUINO_PARTS[part];
  const area = new Uint8Array(mostBytes);
  let data = area.subarray(0, 0);
  while (data.length < mostBytes && data.length < imageBytes(data)) {
    const piece = await flash.read(
      address + data.length,
      Math.min(PIECE_BYTES, mostBytes - data.length),
    );
    area.set(piece, data.length);
    data = area.subarray(0, data.length + piece.length);
    if (imageBytes(data) > mostBytes) return null;
    onShare?.(data.length / mostBytes);
  }
  return !faultIn(part, { name: part, data }) && digestOf(data) === "right" ? data : null;
}

/**
 * Undefined unless all three parts are there and whole. That takes reading them to the last byte:
 * an install that was cut off leaves a sound header and version ahead of the gap.
 */
export async function espruinoVersionOn(
  flash: FlashChip,
  onShare: OnShare,
): Promise<string | undefined> {
  const { address, mostBytes } = ESPRUINO_PARTS.partitions;
  const partitions = { name: "partitions", data: await flash.read(address, mostBytes) };
  if (faultIn("partitions", partitions) || !(await readImage(flash, "bootloader")))
    return undefined;
  const data = await readImage(flash, "application", onShare);
  return data ? espruinoVersionIn({ name: "application", data }) : undefined;
}
