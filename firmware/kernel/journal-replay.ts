// Reading the journal into the slots. A damaged record costs only what it alone held.

import { byteString, checksum } from "../../hal/device/bytes.js";
import { readSaveArea } from "../../hal/device/saves.js";
import { kickWatchdog } from "../../hal/device/system.js";
import { SaveArea } from "../../hal/terms.js";
import { hasSeveral } from "../core/bits.js";
import { endOfPageAfter, Journal } from "./journal-format.js";
import { applyChanges, KernelSlot, slots } from "./slots.js";

/** Where the journal stands. */
export interface JournalEnd {
  /** Of its newest header; 0 with none. */
  version: number;
  generation: number;
  nextOffset: number;
  /** The end of the generation's last page. */
  endOffset: number;
}

interface Generation {
  version: number;
  number: number;
  start: number;
  /** Where its copy of the slots ends. */
  copyEnd: number;
}

/** A read for each record would be slow, and two pages at once would take 600 JsVars. */
const READ_AHEAD_BYTES = 500;
const BLANK_LENGTH = 0xffff;

function isWholeHeader(bytes: Uint8Array): boolean {
  return new Int32Array(bytes.buffer)[3] === (checksum(byteString(bytes).substr(0, 12)) | 0);
}

/** Its CRC tells which bit has flipped, if only one has. */
function mendHeader(bytes: Uint8Array): boolean {
  for (let bit = 0; bit < 8 * Journal.PageHeaderBytes; bit++) {
    bytes[bit >> 3] ^= 1 << (bit & 7);
    if (isWholeHeader(bytes)) return true;
    bytes[bit >> 3] ^= 1 << (bit & 7);
  }
  kickWatchdog();
  return false;
}

/** In the order of the pages. */
function generations(): Generation[] {
  const found: Generation[] = [];
  for (let start = 0; start < Journal.AreaBytes; start += SaveArea.PageBytes) {
    const bytes = readSaveArea(start, Journal.PageHeaderBytes);
    const words = new Int32Array(bytes.buffer);
    if (hasSeveral((words[0] & 0xffffff) ^ Journal.Magic)) continue;
    if (!isWholeHeader(bytes) && !mendHeader(bytes)) continue;
    found.push({ version: bytes[3], number: words[1], start, copyEnd: words[2] });
  }
  return found;
}

/** Applies the whole records at the start of `bytes`, and tells their size. It runs hot. */
function applyRecords(bytes: Uint8Array): number {
  const text = byteString(bytes);
  const last = bytes.length - 2 * Journal.RecordHeaderBytes;
  let at = 0;
  for (;;) {
    const length = bytes[at] | (bytes[at + 1] << 8);
    if (!length || at + length > last) return at;
    const payload = text.substr(at + Journal.RecordHeaderBytes, length);
    if ((checksum(payload) & 0xffff) !== (bytes[at + 2] | (bytes[at + 3] << 8))) return at;
    applyChanges(payload);
    at += Journal.RecordHeaderBytes + length;
  }
}

function lengthAt(offset: number): number {
  const header = readSaveArea(offset, 2);
  return header[0] | (header[1] << 8);
}

/** Applies the records from `offset` up to the first that is not whole, and tells where that is. */
function replayWhole(offset: number, end: number): number {
  for (;;) {
    // A full page takes seconds.
    kickWatchdog();
    const length = lengthAt(offset);
    if (length > end - offset) return offset;
    const applied = applyRecords(
      readSaveArea(offset, Math.min(end - offset, length + READ_AHEAD_BYTES)),
    );
    if (!applied) return offset;
    offset += applied;
  }
}

/** Neither blank, nor too near the end for a record. */
function isWritten(offset: number, end: number): boolean {
  return offset + 2 * Journal.RecordHeaderBytes < end && lengthAt(offset) !== BLANK_LENGTH;
}

/**
 * Goes on past damage, to every record that is whole. The work in hand goes on with it only if new
 * work has begun since: otherwise it would have a piece missing. False if there were no more.
 */
function replayPastDamage(offset: number, end: number): boolean {
  const before = slots.concat();
  // Mostly its length is right, which spares a search.
  const skipped = offset + Journal.RecordHeaderBytes + lengthAt(offset);
  const resumed = skipped < end - Journal.RecordHeaderBytes ? replayWhole(skipped, end) : skipped;
  let hasFoundMore = resumed > skipped;
  if (hasFoundMore) offset = resumed;
  // A record's CRC may look blank, so two places in a row must.
  while (isWritten(offset, end) || isWritten(offset + Journal.RecordHeaderBytes - 1, end)) {
    const next = replayWhole(++offset, end);
    hasFoundMore = hasFoundMore || next > offset;
    offset = next;
  }
  if (slots[KernelSlot.FirstOfSession] !== before[KernelSlot.FirstOfSession]) return hasFoundMore;
  for (let slot = KernelSlot.FirstOfSession; slot <= KernelSlot.LastOfSession; slot++) {
    slots[slot] = before[slot];
  }
  return hasFoundMore;
}

/** Gives where the next record may go: after damage, nowhere in this generation. */
function replayGeneration(newest: Generation, previous?: Generation): number {
  const first = newest.start + Journal.PageHeaderBytes;
  const end = endOfPageAfter(newest.copyEnd);
  slots.fill("");
  const offset = replayWhole(first, end);
  if (offset < newest.copyEnd && previous) {
    // It ended in the state that the damaged copy was made from.
    replayGeneration(previous);
    replayWhole(first, end);
  }
  return isWritten(offset, end) && replayPastDamage(offset, end) ? end : offset;
}

/** Fills the slots, in place of whatever they held. A newer version's journal leaves them empty. */
export function replayJournal(): JournalEnd {
  // eslint-disable-next-line no-restricted-syntax -- each generation has a number of its own
  const found = generations().sort((a, b) => b.number - a.number);
  const version = Math.max.apply(null, found.map((each) => each.version).concat(0));
  const newest = version <= Journal.Version && found[0];
  slots.fill("");
  if (!newest) return { version, generation: 0, nextOffset: 0, endOffset: 0 };
  const endOffset = endOfPageAfter(newest.copyEnd);
  const offset = replayGeneration(
    newest,
    found.find((each) => each.number === newest.number - 1),
  );
  const nextOffset = offset < newest.copyEnd ? endOffset : offset;
  return { version: newest.version, generation: newest.number, nextOffset, endOffset };
}
