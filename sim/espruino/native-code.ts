// E.nativeCall and E.getAddressOf. The processor is not modelled: the committed machine code, at
// its own address, acts as the TypeScript that it was made from, and anything else is refused.

import { lookUp } from "../../firmware/core/lookup.js";
import { search } from "../../firmware/core/search.js";
import { tally } from "../../firmware/game/tally.js";
import { FastRam } from "../../hal/esp32/fast-ram.js";
import { EntryOffset } from "../../hal/esp32/machine-code.js";
import { crc32 } from "../../host/crc32.js";
import { MACHINE_CODE } from "../../install/machine-code.js";
import type { Rtc } from "../chips/rtc.js";

/** How silicon might differ from the emulators. */
export type NativeFault = "wrong answer" | "reset";

/** A call that is about to be made. */
export interface NativeRun {
  offset: EntryOffset;
  bytes: Uint8Array;
  ints: Int32Array;
}

/** The result, and each block of the integers that changed, for a replay to write. */
export interface NativeEffect {
  value: number;
  blocks: [byteOffset: number, bytes: number[]][];
}

const ROUTINES = new Map([
  [EntryOffset.Search, search],
  [EntryOffset.LookUp, lookUp],
  [EntryOffset.Tally, tally],
]);
const SIGNATURE = "int(int,int,int,int)";
/** Espruino keeps a smaller array in a chain of variables. */
const LEAST_FLAT_BYTES = 20;
const BLOCK_BYTES = 64;

const bytesIn = (ints: Int32Array): Uint8Array =>
  new Uint8Array(ints.buffer, ints.byteOffset, ints.byteLength);

function areEqual(some: Uint8Array, others: Uint8Array, from = 0, to = some.length): boolean {
  for (let at = from; at < to; at++) if (some[at] !== others[at]) return false;
  return true;
}

function changedBlocks(before: Uint8Array, after: Uint8Array): NativeEffect["blocks"] {
  const blocks: NativeEffect["blocks"] = [];
  for (let at = 0; at < after.length; at += BLOCK_BYTES) {
    const end = Math.min(at + BLOCK_BYTES, after.length);
    if (!areEqual(before, after, at, end)) blocks.push([at, [...after.subarray(at, end)]]);
  }
  return blocks;
}

export interface NativeHost {
  rtc: Rtc;
  fault(): NativeFault | null;
  isRecording: boolean;
  onRun(run: NativeRun): void;
  reset(): void;
}

export class NativeCode {
  /** Addresses hold only until the next call. */
  private readonly arrays = new Map<number, ArrayBufferView>();
  private nextAddress = 0x3ffb0000;
  private pending: NativeRun | null = null;

  constructor(private readonly host: NativeHost) {}

  readonly getAddressOf = (array: unknown, isOfData: boolean): number => {
    if (!ArrayBuffer.isView(array) || !isOfData)
      throw new Error("E.getAddressOf is modelled for a typed array's data");
    if (array.byteLength < LEAST_FLAT_BYTES) return 0;
    this.arrays.set((this.nextAddress += 4), array);
    return this.nextAddress;
  };

  /** `cross` is `run`, as the recorder sees it: with no address, since a replay has others. */
  functionAt(
    address: number,
    signature: string,
    cross: (...parameters: number[]) => NativeEffect,
  ): (...parameters: number[]) => number {
    if (signature !== SIGNATURE) throw new Error(`E.nativeCall is modelled for ${SIGNATURE}`);
    return (bytesAddress, byteCount, intsAddress, intCount) => {
      const bytes = this.arrayAt(bytesAddress, byteCount, 1) as Uint8Array;
      const ints = this.arrayAt(intsAddress, intCount, 4) as Int32Array;
      this.arrays.clear();
      this.pending = {
        offset: address - FastRam.InstructionAddress - FastRam.CodeOffset,
        bytes,
        ints,
      };
      return cross(address, byteCount, intCount, this.host.isRecording ? crc32(bytesIn(ints)) : 0)
        .value;
    };
  }

  readonly run = (): NativeEffect | undefined => {
    const { host } = this;
    const { offset, bytes, ints } = this.pending as NativeRun;
    const routine = ROUTINES.get(offset);
    const loaded = host.rtc.fastRamAt(
      FastRam.DataAddress + FastRam.CodeOffset,
      offset === EntryOffset.Tally ? MACHINE_CODE.length : EntryOffset.Tally,
    );
    const isCommitted = areEqual(loaded, MACHINE_CODE);
    // Other bytes would do anything; most likely, reset the chip.
    if (!routine || !isCommitted || host.fault() === "reset") return void host.reset();
    host.onRun({ offset, bytes, ints });
    const before = host.isRecording ? new Uint8Array(bytesIn(ints)) : null;
    const value = routine(bytes, ints);
    if (host.fault() === "wrong answer") ints[ints.length - 1]++;
    return { value, blocks: before ? changedBlocks(before, bytesIn(ints)) : [] };
  };

  private arrayAt(address: number, length: number, elementBytes: number): ArrayBufferView {
    const array = this.arrays.get(address);
    if (array?.byteLength === length * elementBytes) return array;
    throw new Error(
      `Machine code was given ${length} elements at ${address}, where no such array is`,
    );
  }
}
