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
  readSaveArea,
  takeKeptText,
  writeSaveArea,
} from "../../hal/device/saves.js";
import { kickWatchdog } from "../../hal/device/system.js";
import { SaveArea } from "../../hal/terms.js";
import {
  applyChanges,
  ChangeCode,
  forgetChanges,
  KernelSlot,
  slots,
  unsavedChanges,
} from "./slots.js";

const enum Format {
  /** "BGJ", little-endian; the version is the word's top byte. */
  Magic = 0x4a4742,
  Version = 1,
  PageHeaderBytes = 16,
  RecordHeaderBytes = 4,
  AreaBytes = SaveArea.Pages * SaveArea.PageBytes,
}

/** A read for each record would be slow, and two pages at once would take 600 JsVars. */
const READ_AHEAD_BYTES = 500;

/** False when the journal is a newer firmware's. It is then neither read nor written. */
export let canSave = true;
let generation = 0;
let nextOffset = 0;
/** The end of the current generation's last page. */
let endOffset = 0;

function wordsAsBytes(words: number[]): string {
  return byteString(new Uint8Array(new Int32Array(words).buffer));
}

function writeRecord(payload: string): void {
  writeSaveArea(nextOffset + Format.RecordHeaderBytes, payload);
  writeSaveArea(nextOffset, wordsAsBytes([payload.length | (checksum(payload) << 16)]));
  nextOffset += Format.RecordHeaderBytes + payload.length;
}

/** A blank header always follows the last record, so that a replay stops inside its own pages. */
function endOfPageAfter(offset: number): number {
  return ((offset + Format.RecordHeaderBytes - 1) | (SaveArea.PageBytes - 1)) + 1;
}

function hasRoom(payloadBytes: number): boolean {
  return endOfPageAfter(nextOffset + Format.RecordHeaderBytes + payloadBytes) <= endOffset;
}

function startGeneration(): void {
  let bytes: number = Format.PageHeaderBytes;
  for (const text of slots) bytes += text ? Format.RecordHeaderBytes + 1 + text.length : 0;
  const spanBytes = endOfPageAfter(bytes);
  const start = endOffset + spanBytes > Format.AreaBytes ? 0 : endOffset;
  endOffset = start + spanBytes;
  for (let offset = start; offset < endOffset; offset += SaveArea.PageBytes) {
    eraseSavePage(offset);
  }
  nextOffset = start + Format.PageHeaderBytes;
  for (let slot = 0; slot < KernelSlot.Count; slot++) {
    if (slots[slot]) writeRecord(String.fromCharCode(ChangeCode.Set + slot) + slots[slot]);
  }
  const header = wordsAsBytes([Format.Magic | (Format.Version << 24), ++generation, nextOffset]);
  writeSaveArea(start, header + wordsAsBytes([checksum(header)]));
}

/** Writes the changes so far, as one. */
export function commitChanges(): void {
  const length = unsavedChanges.length;
  if (length && canSave) {
    // A write that the power cut short leaves bytes that cannot be written over.
    if (hasRoom(length) && isSaveAreaBlank(nextOffset, length + 2 * Format.RecordHeaderBytes)) {
      writeRecord(unsavedChanges);
    } else {
      startGeneration();
    }
  }
  forgetChanges();
}

/** Erases now, if so many bytes more would need it: an erase can outlast a key press. */
export function reserveJournal(bytes: number): void {
  if (!canSave || hasRoom(bytes + unsavedChanges.length)) return;
  startGeneration();
  forgetChanges();
}

interface Generation {
  number: number;
  start: number;
  /** Where its copy of the slots ends. */
  copyEnd: number;
}

function newestGenerationBefore(number: number): Generation | null {
  let found: Generation | null = null;
  for (let start = 0; start < Format.AreaBytes; start += SaveArea.PageBytes) {
    const bytes = readSaveArea(start, Format.PageHeaderBytes);
    const words = new Int32Array(bytes.buffer);
    if ((words[0] & 0xffffff) !== Format.Magic) continue;
    if (words[3] !== (checksum(byteString(bytes).substr(0, 12)) | 0)) continue;
    if (bytes[3] > Format.Version) canSave = false;
    if (words[1] >= number || (found && words[1] < found.number)) continue;
    found = { number: words[1], start, copyEnd: words[2] };
  }
  return found;
}

/** Applies the whole records at the start of `bytes`, and tells their size. It runs hot. */
function applyRecords(bytes: Uint8Array): number {
  const text = byteString(bytes);
  const last = bytes.length - 2 * Format.RecordHeaderBytes;
  let at = 0;
  for (;;) {
    const length = bytes[at] | (bytes[at + 1] << 8);
    if (!length || at + length > last) return at;
    const payload = text.substr(at + Format.RecordHeaderBytes, length);
    if ((checksum(payload) & 0xffff) !== (bytes[at + 2] | (bytes[at + 3] << 8))) return at;
    applyChanges(payload);
    at += Format.RecordHeaderBytes + length;
  }
}

/** Applies the records from `offset` up to the first that is not whole, and tells where that is. */
function replay(offset: number, end: number): number {
  for (;;) {
    // A full page takes seconds.
    kickWatchdog();
    const header = readSaveArea(offset, 2);
    const length = header[0] | (header[1] << 8);
    if (length > end - offset) return offset;
    const applied = applyRecords(
      readSaveArea(offset, Math.min(end - offset, length + READ_AHEAD_BYTES)),
    );
    if (!applied) return offset;
    offset += applied;
  }
}

function replayJournal(): void {
  let found = newestGenerationBefore(Infinity);
  generation = found ? found.number : 0;
  forgetChanges();
  while (found && canSave) {
    slots.fill("");
    endOffset = endOfPageAfter(found.copyEnd);
    nextOffset = replay(found.start + Format.PageHeaderBytes, endOffset);
    if (nextOffset >= found.copyEnd) return;
    // Part of a copy is no state that the device was ever in: the generation before is.
    found = newestGenerationBefore(found.number);
  }
  slots.fill("");
  endOffset = 0;
}

/** Call after the last commit. Replaying a full page takes seconds, and this spares a wake that. */
export function keepJournalThroughSleep(): void {
  if (canSave && !isTrial)
    keepThroughSleep(slots.concat([generation, nextOffset, endOffset].join()).join("\n"));
}

/** Fills the slots, in place of whatever they held. */
export function loadJournal(isWake?: boolean): void {
  // Taken in any case: once anything more is saved, it is out of date.
  const kept = takeKeptText().split("\n");
  if (!isWake || kept.length !== KernelSlot.Count + 1) return replayJournal();
  const place = (kept.pop() as string).split(",");
  generation = +place[0] | 0;
  nextOffset = +place[1] | 0;
  endOffset = +place[2] | 0;
  for (let slot = 0; slot < KernelSlot.Count; slot++) if (kept[slot]) slots[slot] = kept[slot];
}
