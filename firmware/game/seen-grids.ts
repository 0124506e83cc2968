// The last grids that could set no fair record, each as a fingerprint.

import { checksum, codesOf } from "../../hal/device/bytes.js";
import { CELL_COUNT, type Grid } from "../core/grid.js";
import { attend } from "../kernel/events.js";
import { loadTask } from "../kernel/overlays.js";
import { appendToSlot, keepEndOfSlot, slots } from "../kernel/slots.js";
import { Slot } from "./saved.js";
import { currentLanguage } from "./settings.js";

/** What is known of a grid. */
export const enum Seen {
  Played = "p",
  Answers = "a",
}

const enum Fingerprint {
  Bytes = 5,
  /** More would wear the flash, since every page of the journal starts with a copy. */
  Kept = 160,
}

export function fingerprintOf(grid: Grid, seen: Seen): string {
  // The corners, the middle and the edges. Turning or mirroring a grid keeps each cube among its own.
  /* eslint-disable no-restricted-syntax -- equal letters may come in any order */
  const rings = [
    [grid[0], grid[3], grid[12], grid[15]].sort(),
    [grid[5], grid[6], grid[9], grid[10]].sort(),
    [grid[1], grid[2], grid[4], grid[7], grid[8], grid[11], grid[13], grid[14]].sort(),
  ];
  /* eslint-enable no-restricted-syntax */
  // Which letters touch tells apart two grids with the same ones in each ring.
  const codes = new Uint8Array(CELL_COUNT + 4);
  codes.set(codesOf(grid));
  let touching = 0;
  // One statement: Espruino would make a scope for a block at each turn.
  for (let cell = 0; cell < CELL_COUNT; cell++)
    touching += codes[cell] * (codes[cell + 4] + (~cell & 3 && codes[cell + 1]));
  attend();
  const hash = checksum(seen + currentLanguage() + rings.join() + touching) >>> 0;
  return hash.toString(36).padStart(Fingerprint.Bytes, "0").substr(-Fingerprint.Bytes);
}

function isKept(fingerprint: string): boolean {
  // Espruino's indexOf would take the start of one, at the very end, for a match.
  return (slots[Slot.SeenGrids] + ".").indexOf(fingerprint) >= 0;
}

export function isSeen(grid: Grid, seen: Seen): boolean {
  return slots[Slot.SeenGrids] !== "" && isKept(loadTask("fingerprint")(grid, seen));
}

export function noteSeen(grid: Grid, seen: Seen): void {
  const fingerprint = loadTask("fingerprint")(grid, seen);
  if (isKept(fingerprint)) return;
  appendToSlot(Slot.SeenGrids, fingerprint);
  keepEndOfSlot(Slot.SeenGrids, Fingerprint.Kept * Fingerprint.Bytes);
}
