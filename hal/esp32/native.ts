// Calling the solver's machine code.

import { FastRam } from "./fast-ram.js";
import { readFile } from "./files.js";
import { EntryOffset, MachineCode } from "./machine-code.js";
import { readRetained, Retained, writeRetained } from "./retained.js";

/** Takes each array as an address and a length, and reaches nothing else. */
type NativeCall = (bytes: number, byteCount: number, ints: number, intCount: number) => number;

export const machineCodeId: number = MachineCode.Id;

let searchCall: NativeCall;
let lookUpCall: NativeCall;

function entryAt(offset: EntryOffset): NativeCall {
  return E.nativeCall(
    FastRam.InstructionAddress + FastRam.CodeOffset + offset,
    "int(int,int,int,int)",
  ) as NativeCall;
}

export function loadMachineCode(): void {
  poke8(
    FastRam.DataAddress + FastRam.CodeOffset,
    readFile("solver.bin").substr(0, EntryOffset.Tally),
  );
  searchCall = entryAt(EntryOffset.Search);
  lookUpCall = entryAt(EntryOffset.LookUp);
}

export function takeMachineCodeReset(): boolean {
  const retained = readRetained();
  writeRetained(retained & ~Retained.InMachineCode);
  return (retained & Retained.InMachineCode) > 0;
}

export function isInOneBlock(ints: Int32Array): boolean {
  const address = E.getAddressOf(ints, true);
  return address !== 0 && address % 4 === 0;
}

/** The addresses are taken afresh, since Espruino may move a variable. */
function callWatched(call: NativeCall, bytes: Uint8Array, ints: Int32Array): number {
  const retained = readRetained();
  writeRetained(retained | Retained.InMachineCode);
  const result = call(
    E.getAddressOf(bytes, true),
    bytes.length,
    E.getAddressOf(ints, true),
    ints.length,
  );
  writeRetained(retained);
  return result;
}

export function searchNatively(dictionary: Uint8Array, work: Int32Array): number {
  return callWatched(searchCall, dictionary, work);
}

export function lookUpNatively(dictionary: Uint8Array, faces: Int32Array): number {
  return callWatched(lookUpCall, dictionary, faces);
}

/** Its code runs on into the RAM that holds the saves through a sleep, so each call loads it anew. */
export function tallyNatively(
  dictionary: Uint8Array,
  work: Int32Array,
  meanwhile: () => void,
): number {
  const address = FastRam.DataAddress + FastRam.CodeOffset + EntryOffset.Tally;
  poke8(address, readFile("solver.bin").substr(EntryOffset.Tally));
  meanwhile();
  return callWatched(entryAt(EntryOffset.Tally), dictionary, work);
}
