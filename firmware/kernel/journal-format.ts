// What the journal's writer and its reader agree on. See docs/contributing/saves.md.

import { SaveArea } from "../../hal/terms.js";

export const enum Journal {
  /** "BGJ", little-endian; the version is the word's top byte. */
  Magic = 0x4a4742,
  Version = 2,
  PageHeaderBytes = 16,
  RecordHeaderBytes = 4,
  AreaBytes = SaveArea.Pages * SaveArea.PageBytes,
}

/** A blank header always follows the last record, so that a replay stops inside its own pages. */
export function endOfPageAfter(offset: number): number {
  return ((offset + Journal.RecordHeaderBytes - 1) | (SaveArea.PageBytes - 1)) + 1;
}
