// The simulator's console, with what only an installer needs: Storage as raw, writable pages.

import {
  buildImage,
  ERASED,
  HEADER_BYTES,
  PAGE_BYTES,
  STORAGE_ADDRESS,
  STORAGE_BYTES,
  storedBytes,
  WORD_BYTES,
} from "../../install/image.js";
import { RestoreFlag } from "../../hal/terms.js";
import { bytesOf, type StorageFile } from "../../install/storage-file.js";
import { BOOT_DELAY_MS, Machine } from "../../sim/machine.js";
import { createVmRealm } from "../../sim/node/create-machine.js";
import type { ConsoleDevice } from "./console-server.js";

/** Follows the chain of headers, passing over deleted files. */
function filesIn(storage: Buffer) {
  const files = new Map<string, { nameOffset: number; data: Uint8Array }>();
  for (let offset = 0; offset + HEADER_BYTES <= STORAGE_BYTES;) {
    const length = storage.readUIntLE(offset, 3);
    const [nameOffset, start] = [offset + WORD_BYTES, offset + HEADER_BYTES];
    if (!length || start + length > STORAGE_BYTES) break;
    const [name] = storage.toString("latin1", nameOffset, start).split("\0");
    const data = storage.subarray(start, start + length);
    if (name) files.set(name, { nameOffset, data });
    offset += storedBytes([{ name, data }]);
  }
  return files;
}

export class SimulatorConsole implements ConsoleDevice {
  onOutput: (text: string) => void = () => {};
  readonly machine: Machine;
  readonly storage: Buffer;
  /** The flash below the simulator's own, where an install parks what it keeps. */
  readonly spare = Buffer.alloc(RestoreFlag.Address, ERASED);
  readonly erasedPages: number[] = [];
  identity = { board: "ESP32", version: "2v29", storageBytes: STORAGE_BYTES };
  /** The offset of a worn byte, which stays erased whatever is written. */
  wornOffset = -1;
  /** The time that passes before each line. */
  msALine = 0;
  private global;
  private dressedGlobal;

  constructor(files: StorageFile[] = [], options = {}) {
    const storage = (this.storage = Buffer.from(buildImage(files)));
    this.machine = new Machine({
      ...options,
      files: [],
      realm: () => {
        const realm = createVmRealm();
        this.global = realm.global;
        return realm;
      },
    });
    Object.assign(this.machine.storage, {
      list: () => [...filesIn(storage).keys()],
      bytes: (name: string) => filesIn(storage).get(name)?.data,
      erase(name: string) {
        const file = filesIn(storage).get(name);
        if (file) storage.writeUInt32LE(0, file.nameOffset);
      },
    });
    this.machine.on("console", (line) => this.onOutput(`${line}\r\n`));
    this.powerCycle();
  }

  /** Gives what the boot printed. */
  powerCycle(): string {
    this.machine.powerOff();
    this.machine.output.length = 0;
    this.machine.powerOn();
    this.machine.advance(BOOT_DELAY_MS + 50);
    return this.machine.output.join("\n");
  }

  type(line: string): void {
    if (this.machine.power !== "on") return;
    // An empty line only asks for the prompt. Time passes while the desktop waits for one.
    if (!line.includes("\x10")) {
      this.machine.advance(BOOT_DELAY_MS + 100);
      return this.onOutput(">");
    }
    this.machine.advance(this.msALine);
    if (this.global !== this.dressedGlobal) this.dress();
    try {
      this.machine.evaluate(line.slice(line.indexOf("\x10") + 1));
    } catch (error) {
      this.onOutput(`Uncaught ${error}\r\n`);
    }
  }

  private dress(): void {
    const { storage, spare, identity } = this;
    const { process, require } = (this.dressedGlobal = this.global);
    const listen = (port) => {
      if (port === 23 && this.machine.radios.telnet) throw new Error("Unable to create socket");
    };
    const net = { createServer: () => ({ listen, close() {} }) };
    this.global.require = (name) => (name === "net" ? net : require(name));
    process.version = identity.version;
    Object.assign(process.env, { BOARD: identity.board, STORAGE: identity.storageBytes });
    const flash = require("Flash");
    const saves = { ...flash };
    flash.read = (length: number, address: number) => {
      if (address < spare.length) return spare.subarray(address, address + length);
      const offset = address - STORAGE_ADDRESS;
      return offset < 0 ? saves.read(length, address) : storage.subarray(offset, offset + length);
    };
    flash.write = (data: string, address: number) => {
      if (address < spare.length) {
        return bytesOf(data).forEach((byte, index) => (spare[address + index] &= byte));
      }
      const offset = address - STORAGE_ADDRESS;
      if (offset < 0) return saves.write(data, address);
      bytesOf(data).forEach((byte, index) => {
        if (offset + index !== this.wornOffset) storage[offset + index] &= byte;
      });
    };
    flash.erasePage = (address: number) => {
      if (address < spare.length) return void spare.fill(ERASED, address, address + PAGE_BYTES);
      const page = Math.floor((address - STORAGE_ADDRESS) / PAGE_BYTES);
      if (page < 0) return saves.erasePage(address);
      this.erasedPages.push(page);
      storage.fill(ERASED, page * PAGE_BYTES, (page + 1) * PAGE_BYTES);
    };
  }
}
