// A player's words, as one string: ",cat,chats,". A string costs a JsVar for ten letters where
// an array costs two a word, and indexOf searches it natively.

import type { Faces } from "./grid.js";

/** Faces between commas; empty when there are none. An entry's offset is that of its first comma. */
export type Entries = string;

/** The offset of the first entry of `faces`, or -1. */
export function findEntry(entries: Entries, faces: Faces): number {
  const offset = entries.indexOf("," + faces + ",");
  // Espruino 2v29's indexOf also reports a match that the end of the string cuts short.
  return offset + faces.length + 2 > entries.length ? -1 : offset;
}

/** Empty at or past the end. The next entry is at `offset + faces.length + 1`. */
export function entryAt(entries: Entries, offset: number): Faces {
  return entries.substr(offset + 1, 17).split(",")[0];
}

/** The offset of the entry before the one at `offset`, or -1. */
export function previousEntry(entries: Entries, offset: number): number {
  while (--offset >= 0 && entries[offset] !== ",");
  return Math.max(offset, -1);
}

/** What to add to the end of `entries` to enter `faces`. */
export function entrySuffix(entries: Entries, faces: Faces): string {
  return (entries ? "" : ",") + faces + ",";
}

export function withoutEntry(entries: Entries, faces: Faces): Entries {
  const rest = entries.replace("," + faces + ",", ",");
  return rest === "," ? "" : rest;
}
