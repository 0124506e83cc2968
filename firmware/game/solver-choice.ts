// Whether the solver runs as machine code. That is trusted only once it has given a known answer.

import { checksum, codesOf } from "../../hal/device/bytes.js";
import { readFile, readFileBytes } from "../../hal/device/files.js";
import {
  isInOneBlock,
  loadMachineCode,
  lookUpNatively,
  machineCodeId,
  searchNatively,
} from "../../hal/device/native.js";
import { KNOWN_CAPACITY_WORDS, KNOWN_GRID, workKnownAnswer } from "../core/known-answer.js";
import { newSolution } from "../core/solution.js";
import { changeCrashNote, readCrashNote } from "../kernel/crashes.js";
import { commitChanges } from "../kernel/journal.js";

export let isNative = false;
/** A word's letters for machine code to look up, and then a 0. */
export const wordCodes = new Int32Array(17);

/** It is remembered until other code is installed. */
export function distrustMachineCode(reason: string): void {
  isNative = false;
  changeCrashNote({ distrustedCode: machineCodeId });
  commitChanges();
  console.log("Boggle: the solver will run interpreted: " + reason + ".");
}

export function proveMachineCode(): void {
  const work = newSolution(KNOWN_CAPACITY_WORDS);
  isNative = false;
  if (readCrashNote().distrustedCode === machineCodeId) return;
  if (!isInOneBlock(work) || !isInOneBlock(wordCodes)) return;
  loadMachineCode();
  workKnownAnswer(
    readFileBytes("solver.words"),
    work,
    codesOf(KNOWN_GRID),
    searchNatively,
    lookUpNatively,
  );
  isNative = "" + checksum(work.buffer) === readFile("solver.answer");
  if (!isNative) distrustMachineCode("its machine code gave a wrong answer");
}

export function retryMachineCode(): void {
  changeCrashNote({ distrustedCode: 0 });
  commitChanges();
  proveMachineCode();
}
