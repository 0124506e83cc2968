// A board's Storage, worked on from the desktop through its console.
//
// Pages are written raw. Espruino's own Storage.write would append each new version, and then
// compact: that moves the dictionaries, and does not survive a power cut.

import type { BoardConsole } from "./board-console.js";
import { crc32 } from "../host/crc32.js";
import { Failure } from "./failure.js";
import { type Chunk, PAGE_COUNT } from "./flash-plan.js";
import { PAGE_BYTES, STORAGE_ADDRESS } from "./image.js";
import { CLOSE_TELNET } from "./storage.js";
import type { StorageFile } from "./storage-file.js";

/** Small enough for a request to end within a few seconds. */
const PAGES_A_REQUEST = 16;

/** Longer than any request. The firmware's shorter watchdog outlives reset(). */
const WATCHDOG_SECONDS = 30;

/** These run even after reset(). */
const RESET_HOOKS = [".boot0", ".boot1", ".boot2", ".boot3", ".bootrst"];

/** Offsets count from the start of Storage, so the saves below it are out of reach. */
const HELPERS = `installer={
  crc:function(offset,length){return E.CRC32(require('Flash').read(length,${STORAGE_ADDRESS}+offset))},
  pageCrc:function(page){return installer.crc(page*${PAGE_BYTES},${PAGE_BYTES})},
  erase:function(page){require('Flash').erasePage(${STORAGE_ADDRESS}+page*${PAGE_BYTES})},
  write:function(offset,data){
    require('Flash').write(data,${STORAGE_ADDRESS}+offset);
    return installer.crc(offset,data.length)
  },
  fileCrc:function(name){return E.CRC32(require('Storage').read(name)||'')}
}`.replace(/\n */g, "");

export function inBatches(pages: number[]): number[][] {
  return Array.from({ length: Math.ceil(pages.length / PAGES_A_REQUEST) }, (_, index) =>
    pages.slice(index * PAGES_A_REQUEST, (index + 1) * PAGES_A_REQUEST),
  );
}

export function badCrc(subject: string): Error {
  return new Failure(
    "wornFlash",
    `Bad CRC: ${subject} reads back wrong from the board's flash. ` +
      "Check the supply; if it recurs, reinstall Espruino or replace the board.",
  );
}

async function stopProgram(board: BoardConsole): Promise<void> {
  // reset() acts only once the console is idle, and the marker's loss proves that it has.
  await board.evaluate("installer=1;reset()");
  if ((await board.evaluate("typeof installer")) !== "undefined") {
    throw new Failure("noRestart", "The board ignored reset(). Press its EN button and try again.");
  }
  // reset() has opened telnet again, and a stock board has an open access point.
  const closeNetwork = `${CLOSE_TELNET};require("Wifi").stopAP()`;
  await board.evaluate(`${closeNetwork};${HELPERS};E.enableWatchdog(${WATCHDOG_SECONDS})`);
}

/**
 * Stops the game, which could otherwise save, fall asleep or run out of memory during `work`.
 * If that fails, the board is restarted; otherwise that is left to the caller.
 */
export async function whileStopped<Result>(
  board: BoardConsole,
  work: () => Promise<Result>,
): Promise<Result> {
  await stopProgram(board);
  try {
    return await work();
  } catch (error) {
    const isOutOfReach = error instanceof Failure && ["silent", "noisy"].includes(error.kind);
    if (!isOutOfReach) await board.reboot("E.reboot()");
    throw error;
  }
}

export class BoardStorage {
  constructor(private readonly board: BoardConsole) {}

  /**
   * Stops every program, so that none runs from a file while it is replaced. Call it first.
   * Gives the names of the files that it found.
   */
  async takeOver(): Promise<string[]> {
    await stopProgram(this.board);
    const names = await this.run<string[]>("require('Storage').list()");
    const hooks = names.filter((name) => RESET_HOOKS.includes(name));
    for (const name of hooks) await this.remove(name);
    if (hooks.length) await stopProgram(this.board);
    return names;
  }

  /** Only blanks the name in the file's header: nothing moves. */
  remove(name: string): Promise<void> {
    return this.run(`require('Storage').erase(${JSON.stringify(name)})`);
  }

  async pageCrcs(): Promise<number[]> {
    const crcs: number[] = [];
    for (const pages of inBatches([...Array(PAGE_COUNT).keys()])) {
      crcs.push(...(await this.run<number[]>(`[${pages.join()}].map(installer.pageCrc)`)));
    }
    return crcs;
  }

  erase(pages: number[]): Promise<void> {
    return this.run(`[${pages.join()}].forEach(installer.erase)`);
  }

  async write({ offset, data }: Chunk): Promise<void> {
    const base64 = Buffer.from(data).toString("base64");
    const crc = await this.run(`installer.write(${offset},atob('${base64}'))`);
    if (crc !== crc32(data)) throw badCrc(`0x${(STORAGE_ADDRESS + offset).toString(16)}`);
  }

  /** Reads each file by name, as the firmware will. */
  async verify(files: StorageFile[]): Promise<void> {
    const names = JSON.stringify(files.map(({ name }) => name));
    const crcs = await this.run<number[]>(`${names}.map(installer.fileCrc)`);
    const bad = files.find(({ data }, index) => crcs[index] !== crc32(data));
    if (bad) throw badCrc(bad.name);
  }

  /** A restart loses the helpers, and may have started a program or wiped Storage. */
  private run<Value>(code: string): Promise<Value> {
    const guard = "if(typeof installer!='object')throw'an unexpected restart. Check its supply'";
    return this.board.evaluate(`${guard};${code}`);
  }
}
