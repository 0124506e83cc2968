// The backup file, which carries a player's saves between a board, a terminal and a browser.
// docs/backup.md gives its format.

import { Journal } from "../firmware/kernel/journal-format.js";
import { SaveArea } from "../hal/terms.js";
import { crc32 } from "../host/crc32.js";
import { bytesOf } from "./storage-file.js";

export const SAVES_BYTES = Journal.AreaBytes;
/** Twice what a browser lets a site keep. */
export const MOST_BACKUP_BYTES = 20_000_000;

const FORMAT = "boggle-backup";
const VERSION = 1;

/** In every format, a page's header is the magic, a version byte, eight more, and their CRC. */
const HEADER_CRC_OFFSET = 12;

export interface Backup {
  /** The whole save area. */
  saves: Uint8Array;
  /** What a page keeps besides, by name. Empty for a board or a terminal. */
  browser: Record<string, string>;
}

interface BackupFile {
  format: string;
  version: number;
  crc: number;
  browser: Backup["browser"];
  /** In base64. */
  saves: string;
}

/** Each follows the file's name. */
const BACKUP_FAULTS = {
  noBackup: "is not a Boggle backup",
  damaged: "is damaged or cut short",
  newer: "comes from a newer Boggle. Update this one first",
};

export class BadBackup extends Error {
  constructor(
    readonly fault: keyof typeof BACKUP_FAULTS,
    readonly fileName: string,
  ) {
    super(`${fileName} ${BACKUP_FAULTS[fault]}. Nothing was changed.`);
  }
}

/** 0 for the saves of a new device, which hold no journal. */
export function journalVersionOf(saves: Uint8Array): number {
  let newest = 0;
  for (let start = 0; start < saves.length; start += SaveArea.PageBytes) {
    const header = new DataView(saves.buffer, saves.byteOffset + start);
    const crc = crc32(saves.subarray(start, start + HEADER_CRC_OFFSET));
    const isMarked = (header.getUint32(0, true) & 0xffffff) === Journal.Magic;
    if (isMarked && header.getUint32(HEADER_CRC_OFFSET, true) === crc) {
      newest = Math.max(newest, header.getUint8(3));
    }
  }
  return newest;
}

/** Of the values and not of the text, which an editor or a mail program may lay out anew. */
function checksumOf(saves: unknown, browser: object): number {
  const entries = Object.entries(browser).sort(([a], [b]) => (a < b ? -1 : 1));
  return crc32(new TextEncoder().encode(JSON.stringify([saves, entries])));
}

export function formatBackup({ saves, browser }: Backup): string {
  const base64 = btoa(Array.from(saves, (byte) => String.fromCharCode(byte)).join(""));
  const crc = checksumOf(base64, browser);
  const file: BackupFile = { format: FORMAT, version: VERSION, crc, browser, saves: base64 };
  return `${JSON.stringify(file, null, 2)}\n`;
}

/** Throws a `BadBackup`, unless this program can play on from it. */
export function parseBackup(text: string, fileName: string): Backup {
  let file: BackupFile;
  try {
    file = Object(JSON.parse(text)) as BackupFile;
  } catch {
    throw new BadBackup(text.includes(`"${FORMAT}"`) ? "damaged" : "noBackup", fileName);
  }
  if (file.format !== FORMAT) throw new BadBackup("noBackup", fileName);
  if (file.version > VERSION) throw new BadBackup("newer", fileName);

  const browser = Object(file.browser) as Backup["browser"];
  const isSound =
    file.version === VERSION &&
    file.crc === checksumOf(file.saves, browser) &&
    Object.values(browser).every((value) => typeof value === "string") &&
    /^[A-Za-z0-9+/]+==$/.test(file.saves) &&
    file.saves.length === 4 * Math.ceil(SAVES_BYTES / 3);
  const saves = isSound ? bytesOf(atob(file.saves)) : new Uint8Array();
  const journalVersion = journalVersionOf(saves);
  if (!journalVersion) throw new BadBackup("damaged", fileName);
  if (journalVersion > Journal.Version) throw new BadBackup("newer", fileName);
  return { saves, browser };
}

/** With the day on the user's own calendar. */
export function backupFileName(now = new Date()): string {
  const day = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return `boggle-${day.map((part) => String(part).padStart(2, "0")).join("-")}.json`;
}
