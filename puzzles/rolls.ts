// Grids as the device deals them: rolled from its cubes, or by their numbers.

import { existsSync, readFileSync } from "node:fs";
import { usualCubesOf } from "../dict-build/cubes.js";
import { cubeSetsOf, localePath } from "../dict-build/locale.js";
import { rollCubes } from "../firmware/core/cubes.js";
import type { Dictionary } from "../firmware/core/dictionary.js";
import type { Grid } from "../firmware/core/grid.js";
import type { Language } from "../firmware/core/language.js";
import { rollNumbered } from "../firmware/core/numbered.js";
import { seeded } from "./seeded.js";

export function rollWithSeed(dictionary: Dictionary, seed: number): Grid {
  return rollCubes(usualCubesOf(dictionary), seeded(seed));
}

export function gridWithNumber(language: Language, number: number): Grid {
  const path = localePath(language, "grids.txt");
  if (!existsSync(path)) throw new Error(`The language ${language} has no numbered grids.`);
  const attempts = readFileSync(path, "latin1").replace(/\s/g, "");
  return rollNumbered(cubeSetsOf(language)[0].faces.split(" "), attempts, number);
}
