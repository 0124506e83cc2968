// The slots in flash, safe from a power cut at any byte. See docs/contributing/saves.md.
//
// A generation is a header, a copy of every slot, and then changes until its page is full. The
// next takes the next page round the ring. A header is always written after what it vouches for.

import { byteString, checksum } from "../../hal/device/bytes.js";
import {
  eraseSavePage,
  isSaveAreaBlank,
  isTrial,
  keepThroughSleep,
  takeKeptText,
  writeSaveArea,
} from "../../hal/device/saves.js";
import { SaveArea } from "../../hal/terms.js";
import { endOfPageAfter, Journal } from "./journal-format.js";
import type { JournalEnd } from "./journal-replay.js";
import { loadTask } from "./overlays.js";
import { ChangeCode, forgetChanges, KernelSlot, slots, unsavedChanges } from "./slots.js";

const enum Room {
  /** With less left, the next generation's pages are erased ahead. */
  LowBytes = 2048,
  /** A generation starts with at least so much, which gives the time for that. */
  LeastBytes = 200,
  /** A longer generation takes one half of the area, so that the next cannot overlap it. */
  MostBytesInTheRing = 3 * SaveArea.PageBytes,
}

/** Each piece is copied, first in RAM and then onto the stack. */
const MOST_BYTES_A_WRITE = 256;

/** False when the journal is a newer firmware's. It is then neither read nor written. */
export let canSave = true;
let generation = 0;
let nextOffset = 0;
/** The end of the current generation's last page. */
let endOffset = 0;
/** Those erased ahead for the next generation, a bit each. */
let erasedPages = 0;
let isErasedAhead = false;

function wordsAsBytes(words: number[]): string {
  return byteString(new Uint8Array(new Int32Array(words).buffer));
}

function writeRecord(payload: string): void {
  for (let at = 0; at < payload.length; at += MOST_BYTES_A_WRITE) {
    writeSaveArea(
      nextOffset + Journal.RecordHeaderBytes + at,
      payload.substr(at, MOST_BYTES_A_WRITE),
    );
  }
  writeSaveArea(nextOffset, wordsAsBytes([payload.length | (checksum(payload) << 16)]));
  nextOffset += Journal.RecordHeaderBytes + payload.length;
}

function hasRoom(payloadBytes: number): boolean {
  return endOfPageAfter(nextOffset + Journal.RecordHeaderBytes + payloadBytes) <= endOffset;
}

function copyBytes(): number {
  let bytes: number = Journal.PageHeaderBytes;
  for (const text of slots) bytes += text ? Journal.RecordHeaderBytes + 1 + text.length : 0;
  return bytes;
}

function startOfNext(spanBytes: number): number {
  const half = Journal.AreaBytes >> 1;
  if (spanBytes > Room.MostBytesInTheRing) return endOffset > half ? 0 : half;
  return endOffset + spanBytes > Journal.AreaBytes ? 0 : endOffset;
}

/** Erases one more of the pages that a generation of that span will take. False if all are. */
function eraseNextPage(spanBytes: number): boolean {
  const start = startOfNext(spanBytes);
  for (let offset = start; offset < start + spanBytes; offset += SaveArea.PageBytes) {
    const page = 1 << (offset >> SaveArea.PageShift);
    if (erasedPages & page) continue;
    eraseSavePage(offset);
    erasedPages |= page;
    return true;
  }
  return false;
}

function startGeneration(meanwhile?: () => void): void {
  const spanBytes = endOfPageAfter(copyBytes() + Room.LeastBytes);
  while (eraseNextPage(spanBytes)) if (meanwhile) meanwhile();
  const start = startOfNext(spanBytes);
  endOffset = start + spanBytes;
  erasedPages &= ~((1 << (endOffset >> SaveArea.PageShift)) - (1 << (start >> SaveArea.PageShift)));
  isErasedAhead = false;
  nextOffset = start + Journal.PageHeaderBytes;
  for (let slot = 0; slot < KernelSlot.Count; slot++) {
    if (slots[slot]) writeRecord(String.fromCharCode(ChangeCode.Set + slot) + slots[slot]);
    if (meanwhile) meanwhile();
  }
  // A copy's end tells its pages, so one that nearly fills them runs on, with changes of nothing.
  if (endOfPageAfter(nextOffset) < endOffset) writeRecord("a" + "\na".repeat(Room.LeastBytes >> 1));
  const header = wordsAsBytes([Journal.Magic | (Journal.Version << 24), ++generation, nextOffset]);
  writeSaveArea(start, header + wordsAsBytes([checksum(header)]));
}

/** Writes the changes so far, as one. `meanwhile` is called between the steps of a long write. */
export function commitChanges(meanwhile?: () => void): void {
  const length = unsavedChanges.length;
  if (length && canSave) {
    // A write that the power cut short leaves bytes that cannot be written over.
    if (hasRoom(length) && isSaveAreaBlank(nextOffset, length + 2 * Journal.RecordHeaderBytes)) {
      writeRecord(unsavedChanges);
    } else {
      startGeneration(meanwhile);
    }
  }
  forgetChanges();
}

export function needsErasing(): boolean {
  return endOffset - nextOffset < Room.LowBytes && !isErasedAhead;
}

/** Call it while a key is down: an erase takes as long as a brisk press, but none can begin and end then. */
export function eraseAhead(): void {
  const least = copyBytes() + Room.LeastBytes;
  // The slots may grow by all the room that is left.
  const most = Math.min(endOfPageAfter(least + Room.LowBytes), Journal.AreaBytes >> 1);
  isErasedAhead = !canSave || !(eraseNextPage(endOfPageAfter(least)) || eraseNextPage(most));
}

/** Call after the last commit. Replaying a full page takes seconds, and this spares a wake that. */
export function keepJournalThroughSleep(): void {
  if (canSave && !isTrial)
    keepThroughSleep(
      slots.concat([generation, nextOffset, endOffset, erasedPages].join()).join("\n"),
    );
}

function takePlace(place: JournalEnd): void {
  canSave = place.version <= Journal.Version;
  generation = place.generation;
  endOffset = place.endOffset;
  // An older version's generation takes no records of this one.
  nextOffset = place.version === Journal.Version ? place.nextOffset : endOffset;
  erasedPages = 0;
  isErasedAhead = false;
}

/** Fills the slots, in place of whatever they held. */
export function loadJournal(isWake?: boolean): void {
  // Taken in any case: once anything more is saved, it is out of date.
  const kept = takeKeptText().split("\n");
  forgetChanges();
  if (!isWake || kept.length !== KernelSlot.Count + 1) return takePlace(loadTask("replay")());
  const place = (kept.pop() as string).split(",");
  generation = +place[0] | 0;
  nextOffset = +place[1] | 0;
  endOffset = +place[2] | 0;
  erasedPages = +place[3] | 0;
  for (let slot = 0; slot < KernelSlot.Count; slot++) if (kept[slot]) slots[slot] = kept[slot];
}
