// What a built-in language's folder in locales/ says of its letters and its cubes.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Alphabet, type Language, LANGUAGES } from "../firmware/core/language.js";
import { PACKAGE_ROOT } from "../host/paths.js";
import { A_TO_Z } from "./word-list/spelling.js";

export interface CubeSet {
  /** The value of the setting `cubes`. It begins with the language's code. */
  name: string;
  /** Of an edition that is in the firmware, for any language to use: unique, with no gaps, and never changed. */
  saveId?: number;
  /** Sixteen cubes, each as its six faces, apart by spaces. */
  faces: string;
}

export const localePath = (code: Language, file: string): string =>
  join(PACKAGE_ROOT, "locales", code, file);

function readIfThere<Content>(code: Language, file: string): Content | undefined {
  const path = localePath(code, file);
  const isThere = LANGUAGES.includes(code) && existsSync(path);
  return isThere ? (JSON.parse(readFileSync(path, "utf8")) as Content) : undefined;
}

/** The first is the usual one. A language that is not built in has none. */
export const cubeSetsOf = (code: Language): CubeSet[] =>
  readIfThere<CubeSet[]>(code, "cubes.json") ?? [];

export const builtInAlphabet = (code: Language): Alphabet => ({
  ...A_TO_Z,
  ...readIfThere<Partial<Alphabet>>(code, "alphabet.json"),
});
