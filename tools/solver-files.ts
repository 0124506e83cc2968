// The Storage files of the native solver: its code, and the known answer that it must give.

import { PLAIN_KIT } from "../dict-build/appendix.js";
import { packGraph, seal } from "../dict-build/seal.js";
import { Grade } from "../firmware/core/dictionary-format.js";
import {
  KNOWN_CAPACITY_WORDS,
  KNOWN_GRID,
  workKnownAnswer,
} from "../firmware/core/known-answer.js";
import { lookUp } from "../firmware/core/lookup.js";
import { search } from "../firmware/core/search.js";
import { newSolution } from "../firmware/core/solution.js";
import { crc32 } from "../host/crc32.js";
import { MACHINE_CODE } from "../install/machine-code.js";
import { bytesOf } from "../install/storage-file.js";

/** In order. Most are on the grid, some by several paths. */
const WORDS =
  "enter entire interline internees lee listen queen quiet quieter quietness quint quintet resists sister tree zoo".split(
    " ",
  );
const GRADES = [Grade.Everyday, Grade.Rare, Grade.Frequent, Grade.NeverOffered];

export const knownDictionary = (): Uint8Array =>
  seal(
    packGraph(
      WORDS.map((word, nth) => ({ word, grade: GRADES[nth % GRADES.length] })),
    ) as Uint8Array,
    "en",
    0,
    PLAIN_KIT,
  );

export function solverFiles(): Record<string, Uint8Array> {
  const [dictionary, work] = [knownDictionary(), newSolution(KNOWN_CAPACITY_WORDS)];
  workKnownAnswer(dictionary, work, bytesOf(KNOWN_GRID), search, lookUp);
  return {
    "solver.bin": MACHINE_CODE,
    "solver.words": dictionary,
    "solver.answer": bytesOf(String(crc32(new Uint8Array(work.buffer)))),
  };
}
