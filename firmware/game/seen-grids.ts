// The last grids that could set no fair record, each as a fingerprint.

import { checksum } from "../../hal/device/bytes.js";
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

/** The corners, the middle and the edges. Turning or mirroring a grid keeps each cube among its own. */
const RINGS = "03cf 569a 12478bde";

export function fingerprintOf(grid: Grid, seen: Seen): string {
  const rings = RINGS.split(" ").map((ring) =>
    ring
      .split("")
      .map((cell) => grid[parseInt(cell, 16) as number])
      .sort(),
  );
  // Which letters touch tells apart two grids with the same ones in each ring.
  let touching = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++) {
    const right = (cell & 3) < 3 ? grid.charCodeAt(cell + 1) : 0;
    const below = cell < 12 ? grid.charCodeAt(cell + 4) : 0;
    touching += grid.charCodeAt(cell) * (right + below);
  }
  attend();
  const hash = checksum(seen + currentLanguage() + rings.join() + touching) >>> 0;
  return hash.toString(36).padStart(Fingerprint.Bytes, "0").substr(-Fingerprint.Bytes);
}

export function isSeen(grid: Grid, seen: Seen): boolean {
  // Espruino's indexOf would take the start of one, at the very end, for a match.
  return (
    slots[Slot.SeenGrids] !== "" &&
    (slots[Slot.SeenGrids] + ".").indexOf(loadTask("fingerprint")(grid, seen)) >= 0
  );
}

export function noteSeen(grid: Grid, seen: Seen): void {
  if (isSeen(grid, seen)) return;
  appendToSlot(Slot.SeenGrids, loadTask("fingerprint")(grid, seen));
  keepEndOfSlot(Slot.SeenGrids, Fingerprint.Kept * Fingerprint.Bytes);
}
