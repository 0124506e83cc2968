// The saves as docs/contributing/saves.md describes them, read with none of the firmware's code.

import { crc32 } from "../../host/crc32.js";

export const PAGE_BYTES = 4096;
const HEADER_BYTES = 16;
const SLOT_LETTERS = 31;

const SLOT_NAMES = [
  ..."settings latestRecord olderRecords crash sleep grid rolled round clock points".split(" "),
  ..."standing playingTime overruled list1 list2 list3 list4 list5 list6 list7 list8".split(" "),
  ..."history playedNumbers kept1 seats seenGrids endedSeries kept2 kept3 kept4".split(" "),
];

const bufferOf = (bytes) => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export function generationHeader(version, number, copyEnd) {
  const header = Buffer.alloc(HEADER_BYTES, "BGJ");
  header[3] = version;
  header.writeUInt32LE(number, 4);
  header.writeUInt32LE(copyEnd, 8);
  header.writeUInt32LE(crc32(header.subarray(0, 12)), 12);
  return header;
}

function recordsFrom(area, start, end) {
  const records = [];
  for (let at = start; ;) {
    const next = at + 4 + area.readUInt16LE(at);
    if (next === at + 4 || next + 4 > end) return { records, end: at };
    const payload = area.subarray(at + 4, next);
    if ((crc32(payload) & 0xffff) !== area.readUInt16LE(at + 2)) return { records, end: at };
    records.push(payload.toString("latin1"));
    at = next;
  }
}

/** The newest whole generation: where it starts, where its records end, and those records. */
export function currentGeneration(bytes) {
  const area = bufferOf(bytes);
  const headers = Array.from({ length: area.length / PAGE_BYTES }, (_, page) => {
    const start = page * PAGE_BYTES;
    return { start, number: area.readUInt32LE(start + 4), copyEnd: area.readUInt32LE(start + 8) };
  })
    .filter(({ start, number, copyEnd }) =>
      [1, 2].some((version) =>
        generationHeader(version, number, copyEnd).equals(
          area.subarray(start, start + HEADER_BYTES),
        ),
      ),
    )
    .sort((a, b) => b.number - a.number);
  for (const header of headers) {
    const pagesEnd = Math.ceil((header.copyEnd + 4) / PAGE_BYTES) * PAGE_BYTES;
    const log = recordsFrom(area, header.start + HEADER_BYTES, pagesEnd);
    if (log.end >= header.copyEnd) return { ...header, ...log, pagesEnd };
  }
  return null;
}

export function changesIn(record) {
  return record.split("\n").map((line) => ({
    slot: (line.charCodeAt(0) & 31) - 1,
    appends: line[0] >= "a",
    text: line.slice(1),
  }));
}

export function slotTexts(records) {
  const texts = new Array(SLOT_LETTERS).fill("");
  for (const { slot, appends, text } of records.flatMap(changesIn)) {
    texts[slot] = (appends ? texts[slot] : "") + text;
  }
  return texts;
}

export const namedSlots = (texts) =>
  Object.fromEntries(SLOT_NAMES.map((name, slot) => [name, texts[slot]]));

/** Each slot's text, by name. */
export const readSlots = (bytes) => namedSlots(slotTexts(currentGeneration(bytes)?.records ?? []));

function encodeRecord(payload) {
  const record = Buffer.from("    " + payload, "latin1");
  record.writeUInt16LE(payload.length);
  record.writeUInt16LE(crc32(record.subarray(4)) & 0xffff, 2);
  return record;
}

/** The same state, with one more record: it changes nothing, and leaves the page no room. */
export function withFullPage(bytes) {
  const { end, pagesEnd } = currentGeneration(bytes);
  const full = Uint8Array.from(bytes);
  const emptyAppends = "a" + "\na".repeat((pagesEnd - end - 9) >> 1);
  full.set(encodeRecord(emptyAppends), end);
  return full;
}

/** The same state, but for one slot's text. */
export function withChange(bytes, slotName, text) {
  const changed = Uint8Array.from(bytes);
  const letter = String.fromCharCode(65 + SLOT_NAMES.indexOf(slotName));
  changed.set(encodeRecord(letter + text), currentGeneration(bytes).end);
  return changed;
}

/** A journal whose one generation, from that page on, holds these slots. */
export function journalOf(slots, page) {
  const letterOf = (name) => String.fromCharCode(65 + SLOT_NAMES.indexOf(name));
  const copy = Buffer.concat(
    Object.entries(slots).map(([name, text]) => encodeRecord(letterOf(name) + text)),
  );
  const bytes = new Uint8Array(16 * PAGE_BYTES).fill(0xff);
  const first = page * PAGE_BYTES + HEADER_BYTES;
  bytes.set(generationHeader(2, 1, first + copy.length), page * PAGE_BYTES);
  bytes.set(copy, first);
  return bytes;
}
