// The file that stands in for the device's raw flash between runs.

import { existsSync, mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import envPaths from "env-paths";
import { lockSync } from "proper-lockfile";
import { SaveArea } from "../hal/terms.js";
import { onExit } from "signal-exit";
import { RAW_FLASH_BYTES } from "../sim/chips/nor-flash.js";
import type { Machine } from "../sim/machine.js";
import { readUserFile, writeUserFile } from "../host/files.js";
import { printable } from "../host/printable.js";

export function defaultSavesPath(): string {
  const folder = envPaths("boggle", { suffix: "" }).data;
  try {
    mkdirSync(folder, { recursive: true });
  } catch (cause) {
    throw new Error(`Cannot make ${folder} for the saves. Name a file with --saves.`, { cause });
  }
  return join(folder, "saves.bin");
}

/** How long after a process has been killed outright its lock on the saves still holds. */
const STALE_LOCK_MS = 10_000;

/** Erased, or with a page that the journal has begun or that a power cut has left half written. */
function mayBeJournal(bytes: Buffer): boolean {
  const pages = Array.from({ length: SaveArea.Pages }, (_, page) =>
    bytes.subarray(page * SaveArea.PageBytes, (page + 1) * SaveArea.PageBytes),
  );
  const isBlank = (page: Buffer): boolean => page.every((byte) => byte === 0xff);
  return (
    pages.slice(1).every(isBlank) || pages.some((page) => page.toString("latin1", 0, 3) === "BGJ")
  );
}

const refusal = (path: string, cause: string): Error =>
  new Error(`${path} ${cause}. It was left as it is. Name another file with --saves.`);

/** Undefined for a new device, whose file is empty or missing. It needs no lock: every write is atomic. */
export function peekAtSaves(path: string): Uint8Array | undefined {
  if (!existsSync(path)) return undefined;
  const stats = statSync(path);
  if (!stats.isFile() || (stats.size && stats.size !== RAW_FLASH_BYTES)) {
    const size = RAW_FLASH_BYTES.toLocaleString("en");
    throw refusal(path, `is not a saves file, which has ${size} bytes`);
  }
  if (!stats.size) return undefined;
  const bytes = readUserFile(path, "a saves file", RAW_FLASH_BYTES);
  if (!mayBeJournal(bytes)) throw refusal(path, "is not a saves file: it holds no journal");
  return bytes;
}

/** Gives a function that unlocks. The package's own hook at exit is displaced by ours. */
function lock(path: string): () => void {
  // A process that was suspended for long may have lost its lock, and can only play on.
  let isHeld = true;
  try {
    const unlock = lockSync(path, { stale: STALE_LOCK_MS, onCompromised: () => (isHeld = false) });
    return () => {
      if (isHeld) unlock();
      isHeld = false;
    };
  } catch (cause) {
    const isTaken = (cause as NodeJS.ErrnoException).code === "ELOCKED";
    const reason = isTaken
      ? "is in use by another boggle. Close that one"
      : "cannot be locked. Make its folder writable";
    throw new Error(`${path} ${reason}, or name another file with --saves.`, { cause });
  }
}

/** A saves file that this process alone may write. */
export interface ClaimedSaves {
  path: string;
  /** Undefined for a new device. */
  bytes: Uint8Array | undefined;
  release: () => void;
}

export function claimSaves(path: string): ClaimedSaves {
  // Made now if it is new: a lock needs its file, and a bad place is best found before a round.
  if (!existsSync(path)) writeUserFile(path, "");
  // Read twice: some other file gets no lock beside it, and the last holder may write until it goes.
  peekAtSaves(path);
  if (!(statSync(path).mode & 0o222))
    throw refusal(path, "is read-only, so nothing could be saved");
  const release = lock(path);
  return { path, bytes: peekAtSaves(path), release };
}

/**
 * Writes the file now if it is new, soon after each change, and at exit. Returns a function that
 * writes it for the last time, and gives it up.
 */
export function keepSaves(machine: Machine, { path, bytes, release }: ClaimedSaves): () => void {
  let isStale = !bytes;
  let timer: NodeJS.Timeout | undefined;

  function flush(): void {
    if (isStale) writeUserFile(path, machine.flash.bytes);
    isStale = false;
  }

  /** The game goes on after a failure, and the next change or the exit tries again. */
  function tryFlush(): Error | null {
    try {
      flush();
      return null;
    } catch (error) {
      return error as Error;
    }
  }

  flush();
  const stopListening = machine.on("flash", () => {
    isStale = true;
    timer ??= setTimeout(() => {
      timer = undefined;
      tryFlush();
    }).unref();
  });
  // Last, so that a terminal front has given the screen back before any message.
  const cancelExitHook = onExit(
    () => {
      const error = tryFlush();
      release();
      if (!error) return;
      process.stderr.write(`boggle: ${printable(error.message)}\n`);
      process.exitCode = 1;
    },
    { alwaysLast: true },
  );
  return () => {
    stopListening();
    cancelExitHook();
    clearTimeout(timer);
    flush();
    release();
  };
}
