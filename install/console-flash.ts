// A board's raw flash and its files, reached through its console.

import { crc32 } from "../host/crc32.js";
import type { BoardConsole } from "./board-console.js";
import { badCrc, inBatches } from "./board-storage.js";
import type { FlashChip, OnShare, Region } from "./flash-chip.js";
import { chunksOf } from "./flash-plan.js";
import type { StoredFiles } from "./holdings.js";
import { ERASED, PAGE_BYTES } from "./image.js";
import { bytesOf } from "./storage-file.js";

/** Small enough for the board to hold twice over beside the game. */
const READ_BYTES = 1536;

const FLASH = "require('Flash')";
const STORAGE = "require('Storage')";

/** `codeFor` gives the board's expression for a piece, as a string. */
async function readInPieces(
  board: BoardConsole,
  totalBytes: number,
  codeFor: (offset: number, length: number) => string,
): Promise<Uint8Array> {
  const data = new Uint8Array(totalBytes);
  for (let offset = 0; offset < totalBytes; offset += READ_BYTES) {
    const code = codeFor(offset, Math.min(READ_BYTES, totalBytes - offset));
    data.set(bytesOf(atob(await board.evaluate<string>(`btoa(${code})`))), offset);
  }
  return data;
}

export function filesOnConsole(board: BoardConsole): StoredFiles {
  return async (name, mostBytes = Infinity) => {
    const file = `${STORAGE}.read(${JSON.stringify(name)})`;
    const fileBytes = await board.evaluate<number>(`(${file}||'').length`);
    if (!fileBytes) return undefined;
    const codeFor = (offset: number, length: number): string =>
      `${file}.substr(${offset},${length})`;
    return readInPieces(board, Math.min(fileBytes, mostBytes), codeFor);
  };
}

function pagesOf({ address, data }: Region): Region[] {
  return Array.from({ length: data.length / PAGE_BYTES }, (_, page) => ({
    address: address + page * PAGE_BYTES,
    data: data.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES),
  }));
}

/** The line is slow, so only the pages that differ cross it. */
export class ConsoleFlash implements FlashChip {
  constructor(private readonly board: BoardConsole) {}

  /** From the start of a page. */
  async read(address: number, length: number): Promise<Uint8Array> {
    const data = new Uint8Array(Math.ceil(length / PAGE_BYTES) * PAGE_BYTES).fill(ERASED);
    for (const page of await this.pagesUnlike({ address, data })) {
      const codeFor = (offset: number, bytes: number): string =>
        `E.toString(${FLASH}.read(${bytes},${page.address + offset}))`;
      page.data.set(await readInPieces(this.board, PAGE_BYTES, codeFor));
    }
    return data.subarray(0, length);
  }

  async holds(region: Region): Promise<boolean> {
    return !(await this.pagesUnlike(region)).length;
  }

  async write(region: Region, onShare?: OnShare): Promise<void> {
    const pages = await this.pagesUnlike(region);
    for (const [nth, { address, data }] of pages.entries()) {
      await this.board.evaluate(`${FLASH}.erasePage(${address})`);
      for (const chunk of chunksOf(data, 0, PAGE_BYTES)) {
        const base64 = btoa(String.fromCharCode(...chunk.data));
        await this.board.evaluate(`${FLASH}.write(atob('${base64}'),${address + chunk.offset})`);
      }
      onShare?.((nth + 1) / pages.length);
    }
    await this.verify(region);
  }

  async verify(region: Region): Promise<void> {
    const [wrong] = await this.pagesUnlike(region);
    if (wrong) throw badCrc(`0x${wrong.address.toString(16)}`);
  }

  private async pagesUnlike(region: Region): Promise<Region[]> {
    const pages = pagesOf(region);
    const crcs: number[] = [];
    for (const addresses of inBatches(pages.map(({ address }) => address))) {
      const crcOfPage = `function(at){return E.CRC32(${FLASH}.read(${PAGE_BYTES},at))}`;
      crcs.push(
        ...(await this.board.evaluate<number[]>(`[${addresses.join()}].map(${crcOfPage})`)),
      );
    }
    return pages.filter(({ data }, nth) => crcs[nth] !== crc32(data));
  }
}
